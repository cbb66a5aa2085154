import { Box, type DOMElement, Text, useBoxMetrics } from "ink";
import { type ReactElement, type ReactNode, useRef, useState } from "react";
import { SCROLL_BAR_WIDTH } from "../hooks/use-room.tsx";
import { useTheme } from "../hooks/use-theme.ts";
import { scrolled } from "../input/cursor.ts";
import { useKeys } from "../input/key-queue.tsx";
import type { KeyHint } from "./key-hints.tsx";
import { Screen, type ScreenProps } from "./screen.tsx";

/** In lines: how many are in view, how many are above them, and how many could be. */
type Scroll = Readonly<Record<"height" | "offset" | "limit", number>>;

function ScrollBar({ height, offset, limit }: Scroll): ReactElement {
  const { palette, glyphs } = useTheme();
  const thumb = Math.max(1, Math.floor((height * height) / (height + limit)));
  const above = Math.round((offset / limit) * (height - thumb));
  return (
    <Box position="absolute" right={0}>
      <Text {...palette.faint}>
        {`${glyphs.down}\n`.repeat(above)}
        <Text {...palette.accent}>{Array(thumb).fill(glyphs.thumb).join("\n")}</Text>
        {`\n${glyphs.down}`.repeat(height - thumb - above)}
      </Text>
    </Box>
  );
}

interface ScrollScreenProps extends ScreenProps {
  /** Stays in view under the body. */
  readonly footer?: ReactNode;
}

/** A screen whose body may be longer than the window. The arrow and page keys move it. */
export function ScrollScreen({ hints, children, footer, ...props }: ScrollScreenProps): ReactElement {
  const { keys, does } = useTheme().text;
  const [frame, content] = [useRef<DOMElement>(null), useRef<DOMElement>(null)];
  const { height } = useBoxMetrics(frame);
  const limit = Math.max(0, useBoxMetrics(content).height - height);
  const [wanted, scrollTo] = useState(0);
  const offset = Math.min(wanted, limit);
  useKeys((key) => scrollTo(scrolled(offset, limit, Math.max(1, height - 1), key) ?? wanted));
  const scrolling: KeyHint[] = limit > 0 ? [[keys.upDown, does.scroll]] : [];
  return (
    <Screen {...props} hints={[...scrolling, ...hints]}>
      <Box flexDirection="column" width="100%">
        <Box ref={frame} flexDirection="column" overflowY="hidden" contentOffsetY={offset}>
          <Box ref={content} flexShrink={0} justifyContent="center" paddingRight={SCROLL_BAR_WIDTH}>
            {children}
          </Box>
        </Box>
        {limit > 0 && height > 0 && <ScrollBar height={height} offset={offset} limit={limit} />}
      </Box>
      {footer}
    </Screen>
  );
}

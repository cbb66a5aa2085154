import { Box, type DOMElement, Text, useBoxMetrics } from "ink";
import { type ReactElement, type ReactNode, useRef, useState } from "react";
import { useTheme } from "../hooks/use-theme.ts";
import { scrolled } from "../input/cursor.ts";
import { useKeys } from "../input/key-queue.tsx";

/** The columns that the scroll bar and its margin take. */
export const SCROLL_BAR_WIDTH = 2;

export interface Scroll {
  readonly frame: React.RefObject<DOMElement | null>;
  readonly content: React.RefObject<DOMElement | null>;
  /** In lines: how many are in view, how many are above them, and how many could be. */
  readonly height: number;
  readonly offset: number;
  readonly limit: number;
}

/** The state of a `ScrollView`, which the arrow and page keys move. */
export function useScroll(): Scroll {
  const [frame, content] = [useRef<DOMElement>(null), useRef<DOMElement>(null)];
  const { height } = useBoxMetrics(frame);
  const limit = Math.max(0, useBoxMetrics(content).height - height);
  const [wanted, scrollTo] = useState(0);
  const offset = Math.min(wanted, limit);
  useKeys((key) => {
    const to = scrolled(offset, limit, Math.max(1, height - 1), key);
    if (to !== undefined) scrollTo(to);
  });
  return { frame, content, height, offset, limit };
}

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

export function ScrollView({
  scroll,
  children,
}: {
  readonly scroll: Scroll;
  readonly children: ReactNode;
}): ReactElement {
  return (
    <Box flexDirection="column" width="100%">
      <Box ref={scroll.frame} flexDirection="column" overflowY="hidden" contentOffsetY={scroll.offset}>
        <Box ref={scroll.content} flexShrink={0} justifyContent="center" paddingRight={SCROLL_BAR_WIDTH}>
          {children}
        </Box>
      </Box>
      {scroll.limit > 0 && scroll.height > 0 && <ScrollBar {...scroll} />}
    </Box>
  );
}

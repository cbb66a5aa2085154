import { Box, type DOMElement, Text, useBoxMetrics } from "ink";
import { type ReactElement, useRef, useState } from "react";
import { useTheme } from "../../hooks/use-theme.ts";
import { firstInView } from "../../input/cursor.ts";
import { useKeys } from "../../input/key-queue.tsx";
import type { Run } from "./grid-lines.ts";
import { Lines } from "./lines.tsx";

export interface SideListProps {
  readonly lines: readonly (readonly Run[])[];
  /** The same in another order, for when only some are in view. */
  readonly mostNeededFirst?: () => readonly (readonly Run[])[];
  /** The line to keep in view. Without one, Page Up and Page Down scroll. */
  readonly focus?: number;
  readonly width: number;
  readonly minHeight?: number;
}

/** A list that takes the rows that are left over, and says so if it needs more. */
export function SideList({ lines, mostNeededFirst, focus, width, minHeight = 0 }: SideListProps): ReactElement {
  const { palette, glyphs, text } = useTheme();
  const frame = useRef<DOMElement>(null);
  const { height } = useBoxMetrics(frame);
  const [wanted, scrollTo] = useState(0);
  const isWhole = lines.length <= height;
  const rows = isWhole ? lines.length : Math.max(0, height - 1);
  const limit = lines.length - rows;
  const first = focus === undefined ? Math.min(wanted, limit) : firstInView(focus, lines.length, rows);
  useKeys(({ name }) => {
    if (name === "page-up") scrollTo(Math.max(0, first - rows));
    if (name === "page-down") scrollTo(Math.min(limit, first + rows));
  });
  const ordered = isWhole ? lines : (mostNeededFirst?.() ?? lines);
  const arrows = `${first > 0 ? glyphs.above : " "}${first < limit ? glyphs.below : " "}`;
  return (
    <Box
      ref={frame}
      width={width}
      flexGrow={1}
      flexBasis={0}
      minHeight={Math.min(minHeight, lines.length)}
      maxHeight={lines.length}
    >
      <Box position="absolute" flexDirection="column">
        <Lines lines={ordered.slice(first, first + rows)} />
        {!isWhole && rows > 0 && (
          <Text {...palette.muted}>{`${arrows} ${focus === undefined ? text.keys.pages : ""}`}</Text>
        )}
      </Box>
    </Box>
  );
}

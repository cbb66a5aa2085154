import type { Square } from "@wordgames/core";
import { Box, type DOMElement, useBoxMetrics } from "ink";
import { type ReactElement, useRef } from "react";
import { useTheme } from "../../hooks/use-theme.ts";
import { firstInView } from "../../input/cursor.ts";
import { type FaceAt, gridLines } from "./grid-lines.ts";
import { type GridLayout, heightOf, squaresInView } from "./layout.ts";
import { Lines } from "./lines.tsx";

export interface GridViewProps {
  readonly layout: GridLayout;
  readonly faceAt: FaceAt;
  /** Always in view. */
  readonly cursor: Square;
  /** Squares to have in view too, if they fit. The grid then stays still while the cursor moves along them. */
  readonly around?: readonly Square[];
  readonly minHeight?: number;
}

/** Where rows are short, the grid gives way long before the text does. */
const EAGERNESS_TO_SHRINK = 1000;

function rangeInView(cursor: number, wanted: readonly number[], count: number, shown: number): number[] {
  const [low, high] = [Math.min(cursor, ...wanted), Math.max(cursor, ...wanted)];
  const first = firstInView(high - low < shown ? Math.ceil((low + high) / 2) : cursor, count, shown);
  return Array.from({ length: shown }, (_, at) => first + at);
}

/** As much of a grid as there is room for, with an arrow on each side where it goes on. */
export function GridView({ layout, faceAt, cursor, around = [], minHeight = 1 }: GridViewProps): ReactElement {
  const theme = useTheme();
  const { glyphs, palette } = theme;
  const frame = useRef<DOMElement>(null);
  const whole = heightOf(layout.form, layout);
  const shown = squaresInView(layout, useBoxMetrics(frame).height || whole);
  const along = (axis: keyof Square, count: "rows" | "columns"): number[] =>
    rangeInView(
      cursor[axis],
      around.map((square) => square[axis]),
      layout[count],
      shown[count],
    );
  const part = { rows: along("row", "rows"), columns: along("column", "columns") };
  const lines = gridLines(part, layout, faceAt, theme);

  const middle = Math.floor(lines.length / 2);
  const arrowBefore = (line: number): string => (line === middle && part.columns[0] !== 0 ? glyphs.previous : " ");
  function arrowAfter(line: number): string {
    if (line === 0 && part.rows[0] !== 0) return glyphs.above;
    if (line === lines.length - 1 && part.rows.at(-1) !== layout.rows - 1) return glyphs.below;
    return line === Math.floor((lines.length - 1) / 2) && part.columns.at(-1) !== layout.columns - 1 ? glyphs.next : "";
  }
  const arrow = (text: string) => ({ text, style: text.trim() ? palette.accent : undefined });
  return (
    <Box
      ref={frame}
      width={layout.width}
      height={whole}
      minHeight={Math.min(whole, minHeight)}
      maxHeight={layout.isTextBeside ? "100%" : undefined}
      flexShrink={layout.isTextBeside ? 0 : EAGERNESS_TO_SHRINK}
      flexDirection="column"
    >
      <Box flexDirection="column" flexShrink={0}>
        <Lines lines={lines.map((runs, at) => [arrow(arrowBefore(at)), ...runs, arrow(arrowAfter(at))])} />
      </Box>
    </Box>
  );
}

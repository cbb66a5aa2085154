import type { Look } from "../look/look.ts";
import type { FigurePaint } from "../look/palettes.ts";
import { type Drawing, type Span, span } from "./drawing.ts";

/** A picture of two pixels to a cell. `paintOf` gives the paint for each character of `rows`, or none for a gap. */
export function drawPixels(
  rows: readonly string[],
  paintOf: (pixel: string) => FigurePaint | undefined,
  { palette }: Look,
): Drawing {
  const cell = (top?: FigurePaint, bottom?: FigurePaint): Span => {
    const [above, below] = [top && palette.figure[top], bottom && palette.figure[bottom]];
    if (top === undefined) return bottom === undefined ? span(" ") : span("▄", { color: below });
    if (bottom === undefined) return span("▀", { color: above });
    return span(above === below ? "█" : "▀", { color: above, backgroundColor: below });
  };
  return rows.flatMap((row, y) =>
    y % 2 === 0 ? [Array.from(row, (pixel, x) => cell(paintOf(pixel), paintOf(rows[y + 1]?.[x] ?? " ")))] : [],
  );
}

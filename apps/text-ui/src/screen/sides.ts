import type { Side } from "@wordgames/application";
import { type ShareStyle, shareLines } from "@wordgames/core/sharing";
import { columns, screenWidth, wrap } from "./output.ts";

/** The columns that the margin and the gap take. */
const MARGINS = 8;

/** The player's result and a friend's, in two columns whose grids begin on one row. */
export function drawSides(sides: readonly Side[], style: ShareStyle): string[] {
  const width = Math.floor((screenWidth() - MARGINS) / 2);
  const headings = sides.map(({ name, verdict }) => [name, ...wrap(verdict, "", width)]);
  const grids = sides.map(({ grid }) =>
    shareLines({ heading: "", grid, legend: "", code: "" }, style).slice(1, grid.length + 1),
  );
  const asRows = (cells: readonly string[][]): string[][] =>
    Array.from({ length: Math.max(...cells.map(({ length }) => length)) }, (_, row) =>
      cells.map((column) => `${column[row] ?? ""}  `),
    );
  return columns([...asRows(headings), ...asRows(grids)]);
}

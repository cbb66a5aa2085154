// A grid with its list of words or clues, arranged so that the grid stays in view at the prompt.
import { screenWidth, shownWidth } from "./output.ts";

/** The blank lines, a message and the prompt. */
const OTHER_ROWS = 5;
const GAP = 2;
const NARROWEST_LIST = 30;

/** How many lines a board can have before its top leaves the terminal. */
export function boardRows(): number {
  return (process.stdout.rows || Number.POSITIVE_INFINITY) - OTHER_ROWS;
}

/** The list goes under the grid if both fit, or else beside it, or else above it. `listIn` wraps it to a width. */
export function gridAndList(grid: readonly string[], listIn: (width: number) => string[]): string[] {
  const list = listIn(screenWidth());
  if (grid.length + 1 + list.length <= boardRows()) return [...grid, "", ...list];
  const left = Math.max(...grid.map(shownWidth)) + GAP;
  if (screenWidth() - left < NARROWEST_LIST) return [...list, "", ...grid];
  const beside = listIn(screenWidth() - left);
  const lines = [...Array<string>(Math.max(0, beside.length - grid.length)).fill(""), ...grid];
  return lines.map((line, row) => (line + " ".repeat(left - shownWidth(line)) + (beside[row] ?? "")).trimEnd());
}

// A word search's grid, as a setup keeps it: its letters in reading order, and its width.
import { MAX_GRID_LETTERS, type WordSearchLayout } from "../../puzzles/layout.ts";
import { inRows } from "../../words/in-rows.ts";
import { isLetter } from "../../words/word-entry.ts";

type Grid = WordSearchLayout["grid"];

/** Browsers split text into letters differently, so letters of several code points have spaces between them. */
export function makeLetters(grid: Grid): { readonly letters: string; readonly width: number } {
  const letters = grid.flat();
  const width = grid[0]?.length ?? 0;
  return { letters: letters.join(letters.every((letter) => [...letter].length === 1) ? "" : " "), width };
}

/** Throws a RangeError unless the text is letters that fill whole rows. */
export function parseLetters(text: string, width: unknown): Grid {
  const letters = text.includes(" ") ? text.split(" ") : [...text];
  const isWidth = typeof width === "number" && Number.isInteger(width) && width >= 1 && width <= MAX_GRID_LETTERS;
  if (!isWidth || letters.length % width !== 0 || !letters.every(isLetter)) {
    throw new RangeError(`The letters must fill whole rows, of a width from 1 to ${MAX_GRID_LETTERS}.`);
  }
  return inRows(letters, width);
}

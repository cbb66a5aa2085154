// Where a crossword's words are, as a setup keeps it: for each word its row, its column, and `a` or `d`.
// Records, codes and the daily schedules all hold this text, so it never changes.
import { ACROSS, DOWN, type Placement } from "../../puzzles/layout.ts";

/** One for each row or column. */
const DIGITS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

export const MAX_SIDE: number = DIGITS.length;

export function makePlaces(entries: readonly Placement[]): string {
  return entries.map(({ row, column, step }) => `${DIGITS[row]}${DIGITS[column]}${step[0] ? "d" : "a"}`).join("");
}

/** Throws a RangeError unless the text has a place for each word. */
export function parsePlaces(text: string, words: readonly string[]): Placement[] {
  const places = text.match(/[\da-z]{2}[ad]/gi) ?? [];
  if (places.length !== words.length || places.join("") !== text) {
    throw new RangeError("The places must give a row, a column and a direction for each word.");
  }
  return words.map((word, at) => {
    const [row = "", column = "", direction] = places[at] as string;
    return { word, row: DIGITS.indexOf(row), column: DIGITS.indexOf(column), step: direction === "d" ? DOWN : ACROSS };
  });
}

// How both terminals write a day of the archive.
import type { DailyPuzzle, Day } from "@wordgames/application";

export const STATUS_SIGNS: Readonly<Record<DailyPuzzle["status"], string>> = {
  won: "+",
  lost: "x",
  quit: "x",
  playing: "~",
  new: ".",
};

/** A sign for each of the day's puzzles, such as `++x.`. */
export function signsOf({ puzzles }: Day): string {
  return puzzles.map(({ status }) => STATUS_SIGNS[status]).join("");
}

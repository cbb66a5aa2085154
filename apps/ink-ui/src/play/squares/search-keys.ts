// What each key does in a word search.
import { lineTowards, searchMove } from "@wordgames/application/grids/search-selection";
import { isSameSquare } from "@wordgames/application/grids/squares";
import type { SearchBoard, Square } from "@wordgames/core";
import { type Key, letterOf } from "../../input/keys.ts";
import { type GridChange, type Place, stepOf } from "./board.ts";

export const FIRST_SQUARE: Square = { row: 0, column: 0 };

/** The squares that are being chosen. */
export function chosenLine(board: SearchBoard, { anchor, square }: Place): Square[] {
  return anchor && square ? lineTowards(board, anchor, square) : [];
}

/** The square that a hint has shown between one board and the next. */
export function newHint(before: SearchBoard, after: SearchBoard): Square | undefined {
  return after.entries.find(({ hint }, at) => hint && !before.entries[at]?.hint)?.hint;
}

export function onSearch(key: Key, board: SearchBoard, place: Place): GridChange | undefined {
  const { square = FIRST_SQUARE, anchor } = place;
  const step = stepOf(key);
  if (step) {
    const next = { row: square.row + step[0], column: square.column + step[1] };
    return { moves: [], place: { anchor, square: board.grid[next.row]?.[next.column] ? next : square } };
  }
  if (key.name === "escape") return anchor && { moves: [], place: { square } };
  if (key.name !== "enter" && letterOf(key) !== " ") return undefined;
  if (anchor === undefined) return { moves: [], place: { square, anchor: square } };
  const end = chosenLine(board, place).at(-1) ?? anchor;
  return { moves: isSameSquare(anchor, end) ? [] : [searchMove(anchor, end)], place: { square } };
}

// The boards that are one grid of squares, which are played at a cursor.

import { type Cursor, firstCursor } from "@wordgames/application/grids/crossword-cursor";
import type { SquareBoard } from "@wordgames/application/grids/squares";
import type { Square } from "@wordgames/core";
import type { Step } from "@wordgames/core/puzzles";
import type { Entry } from "../../input/entry.ts";
import type { Key } from "../../input/keys.ts";

/** Where the player is in the grid. It is empty until they move or type. */
export interface Place {
  readonly cursor?: Cursor;
  /** In a crossword, the keys of the last letter and its square, since the next key may belong to that letter. */
  readonly lastLetter?: { readonly keys: Entry; readonly cursor: Cursor };
  /** In a word search, the cursor. */
  readonly square?: Square;
  /** In a word search, the first letter of the word that is being chosen. */
  readonly anchor?: Square;
}

/** What a key does in a grid: some guesses to play in turn, and where the player then is. */
export interface GridChange {
  readonly place: Place;
  readonly moves: readonly string[];
}

const STEPS: Readonly<Partial<Record<Key["name"], Step>>> = {
  up: [-1, 0],
  down: [1, 0],
  left: [0, -1],
  right: [0, 1],
};

export const stepOf = ({ name }: Key): Step | undefined => STEPS[name];

/** Until the player moves, a crossword's cursor follows from the board. This fixes it where they saw it. */
export function placeShown(board: SquareBoard, place: Place): Place {
  return board.shape === "crossword" ? { ...place, cursor: place.cursor ?? firstCursor(board) } : place;
}

export function lettersIn(board: SquareBoard): string[] {
  return board.shape === "search" ? board.grid.flat() : board.squares.flat().flatMap((square) => square?.letter ?? []);
}

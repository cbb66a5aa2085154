// Choosing a word in a word search, by a drag, by two taps or with the keys.

import type { SearchBoard, Square } from "@wordgames/core";
import { squareName } from "@wordgames/core/board";
import { squaresOf } from "@wordgames/core/puzzles";

const EIGHTH_OF_A_TURN = Math.PI / 4;

/** The straight line from one square that comes nearest to another, since a finger seldom keeps to one. */
export function lineTowards({ grid }: SearchBoard, from: Square, to: Square): Square[] {
  const [rows, columns] = [to.row - from.row, to.column - from.column];
  const angle = Math.round(Math.atan2(rows, columns) / EIGHTH_OF_A_TURN) * EIGHTH_OF_A_TURN;
  const step = [Math.round(Math.sin(angle)), Math.round(Math.cos(angle))] as const;
  return squaresOf({ ...from, step }, Math.max(Math.abs(rows), Math.abs(columns)) + 1).filter(
    ({ row, column }) => grid[row]?.[column] !== undefined,
  );
}

/** The guess that a word runs between two squares. */
export function searchMove(from: Square, to: Square): string {
  return `${squareName(from)} ${squareName(to)}`;
}

/** A line of squares by its two ends, such as `b4-f4`. */
export function lineName(squares: readonly Square[]): string {
  return [squares[0], squares.at(-1)].flatMap((end) => (end ? squareName(end) : [])).join("-");
}

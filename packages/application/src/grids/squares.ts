// The boards that are one grid of squares, and their squares.
import type { CrosswordBoard, Round, SearchBoard, Square } from "@wordgames/core";

export type SquareBoard = CrosswordBoard | SearchBoard;

/** The board of a game that has all its words in one grid. Such a game has no one secret. */
export function squareBoardOf(round: Round<string> | undefined): SquareBoard | undefined {
  const board = round?.drawing;
  return board?.shape === "crossword" || board?.shape === "search" ? board : undefined;
}

export const isSameSquare = (one: Square, other: Square): boolean =>
  one.row === other.row && one.column === other.column;

export const hasSquare = (squares: readonly Square[] | undefined, square: Square): boolean =>
  squares?.some((each) => isSameSquare(each, square)) ?? false;

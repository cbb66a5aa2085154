// What a screen reader says of a crossword.
import type { Cursor, Entry } from "@wordgames/application/grids/crossword-cursor";
import { isSameSquare } from "@wordgames/application/grids/squares";
import type { CrosswordBoard, CrosswordSquare } from "@wordgames/core";
import type { Messages } from "@wordgames/core/messages";
import type { Sentences } from "../../hooks/use-sentences.ts";

export function spokenSquare(
  square: CrosswordSquare | null | undefined,
  { marks }: Pick<CrosswordBoard, "marks">,
  messages: Messages,
): string {
  const letter = square?.letter ?? messages.board.blank;
  return square?.mark ? `${letter} ${marks[square.mark]}` : letter;
}

/** The letters that an entry has, or nothing if it has none. */
export function spokenLetters(board: CrosswordBoard, entry: Entry, messages: Messages): string {
  const squares = entry.squares.map(({ row, column }) => board.squares[row]?.[column]);
  if (!squares.some((square) => square?.letter)) return "";
  return `${squares.map((square) => spokenSquare(square, board, messages)).join(", ")}.`;
}

export function spokenCursor(board: CrosswordBoard, entry: Entry, cursor: Cursor, sentences: Sentences): string {
  const place = entry.squares.findIndex((square) => isSameSquare(square, cursor)) + 1;
  const square = spokenSquare(board.squares[cursor.row]?.[cursor.column], board, sentences.messages);
  return sentences.texts.grids.place(place, entry.squares.length, square);
}

// What a screen reader says of a crossword.

import { type Cursor, type Entry, placeIn, squareAt } from "@wordgames/application/grids/crossword-cursor";
import { spokenSquare } from "@wordgames/application/grids/spoken-square";
import type { CrosswordBoard } from "@wordgames/core";
import type { Messages } from "@wordgames/core/messages";
import type { PlaySentences } from "../../hooks/use-sentences.ts";

/** The letters that an entry has, or nothing if it has none. */
export function spokenLetters(board: CrosswordBoard, entry: Entry, messages: Messages): string {
  const squares = entry.squares.map((square) => squareAt(board, square));
  if (!squares.some((square) => square?.letter)) return "";
  return `${squares.map((square) => spokenSquare(square, board, messages)).join(", ")}.`;
}

export function spokenCursor(board: CrosswordBoard, entry: Entry, cursor: Cursor, sentences: PlaySentences): string {
  const place = placeIn(entry, cursor) + 1;
  const square = spokenSquare(squareAt(board, cursor), board, sentences.messages);
  return sentences.texts.grids.place(place, entry.squares.length, square);
}

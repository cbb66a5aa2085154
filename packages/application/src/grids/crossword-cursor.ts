// The cursor of a crossword, as the full screen and the browser have it.
import type { CrosswordBoard, CrosswordSquare, Square } from "@wordgames/core";
import type { Step } from "@wordgames/core/puzzles";
import { hasSquare, isSameSquare } from "./squares.ts";

export type Entry = CrosswordBoard["entries"][number];

/** It is always on a square of an entry that runs its way. */
export interface Cursor extends Square {
  readonly direction: Entry["direction"];
}

/** What a key, a tap or a button asks for. */
export type CursorInput =
  | { readonly type: "letter"; readonly letter: string }
  | { readonly type: "arrow"; readonly step: Step }
  /** A second tap on the cursor's square turns it. */
  | { readonly type: "square"; readonly square: Square }
  | { readonly type: "entry"; readonly id: string }
  | { readonly type: "backspace" | "delete" | "space" | "next" | "previous" | "next-unfilled" }
  | { readonly type: "check-word" | "check-all" | "reveal-letter" | "reveal-word" };

export interface CursorChange {
  readonly cursor: Cursor;
  /** The guess to send to the series, if the input is a move. */
  readonly move?: string;
}

const startOf = ({ squares, direction }: Entry): Cursor => ({ ...(squares[0] as Square), direction });
export const squareAt = ({ squares }: CrosswordBoard, { row, column }: Square): CrosswordSquare | null | undefined =>
  squares[row]?.[column];
const canChange = (square: CrosswordSquare | null | undefined): boolean => (square?.mark ?? "wrong") === "wrong";

/** At the first entry that is not full. */
export function firstCursor({ entries }: CrosswordBoard): Cursor {
  return startOf(entries.find(({ isFull }) => !isFull) ?? (entries[0] as Entry));
}

/** The entry through a square that runs the cursor's way or, if none does, the other. */
export function entryAt({ entries }: CrosswordBoard, cursor: Cursor): Entry {
  const through = entries.filter(({ squares }) => hasSquare(squares, cursor));
  return through.find(({ direction }) => direction === cursor.direction) ?? (through[0] as Entry);
}

/** How many squares of an entry come before the cursor. */
export const placeIn = ({ squares }: Entry, cursor: Cursor): number =>
  squares.findIndex((square) => isSameSquare(square, cursor));

function cursorOn(board: CrosswordBoard, { row, column }: Square, direction: Cursor["direction"]): Cursor {
  return { row, column, direction: entryAt(board, { row, column, direction }).direction };
}

/** An arrow jumps over the squares that take no letter, and stays put at the edge. */
function afterArrow(board: CrosswordBoard, cursor: Cursor, [rows, columns]: Step): Cursor {
  let square: Square = cursor;
  do square = { row: square.row + rows, column: square.column + columns };
  while (squareAt(board, square) === null);
  return cursorOn(board, squareAt(board, square) ? square : cursor, rows === 0 ? "across" : "down");
}

/** How many squares of a phrase come before each of its later words. */
function startsOfParts({ lengths }: Entry): number[] {
  const parts = lengths.split(/\D/).map(Number);
  return parts.slice(1).map((_, at) => parts.slice(0, at + 1).reduce((sum, length) => sum + length));
}

/** Where the cursor goes, and what is played. */
export function moveCursor(board: CrosswordBoard, cursor: Cursor, input: CursorInput): CursorChange {
  const entry = entryAt(board, cursor);
  const place = placeIn(entry, cursor);
  const at = (other: number): Cursor => ({ ...cursor, ...entry.squares[other] });
  const turned = cursorOn(board, cursor, cursor.direction === "across" ? "down" : "across");
  const later = [...board.entries, ...board.entries]
    .slice(board.entries.indexOf(entry) + 1)
    .slice(0, board.entries.length);

  function writing(other: number, letter: string | null): string | undefined {
    const square = squareAt(board, at(other));
    return canChange(square) && square?.letter !== letter ? `${entry.id}:${other + 1} ${letter ?? "_"}` : undefined;
  }

  function typing(letter: string): CursorChange {
    // The cursor has moved on from the letter before, unless that was in the last square.
    const latest = place === entry.squares.length - 1 ? [place, place - 1] : [place - 1];
    const half = latest.find((other) => other >= 0 && squareAt(board, at(other))?.awaits === letter);
    if (half !== undefined) return { cursor, move: writing(half, `${squareAt(board, at(half))?.letter}${letter}`) };
    // It does not skip the letters that crossing words gave, since people type the whole word.
    return { cursor: at(place + 1), move: writing(place, letter) };
  }

  switch (input.type) {
    case "letter":
      return typing(input.letter);
    case "space": {
      // Someone who types the space in "polar bear" does not mean to turn.
      const isTyped = startsOfParts(entry).includes(place) && squareAt(board, at(place - 1))?.letter !== null;
      return { cursor: isTyped ? cursor : turned };
    }
    case "backspace": {
      const move = writing(place, null);
      return move || place === 0 ? { cursor, move } : { cursor: at(place - 1), move: writing(place - 1, null) };
    }
    case "delete":
      return { cursor, move: writing(place, null) };
    case "arrow":
      return { cursor: afterArrow(board, cursor, input.step) };
    case "square":
      if (isSameSquare(input.square, cursor)) return { cursor: turned };
      return { cursor: squareAt(board, input.square) ? cursorOn(board, input.square, cursor.direction) : cursor };
    case "entry":
      return { cursor: startOf(board.entries.find(({ id }) => id === input.id) ?? entry) };
    case "next":
      return { cursor: startOf(later[0] ?? entry) };
    case "previous":
      return { cursor: startOf(later.at(-2) ?? entry) };
    case "next-unfilled":
      return { cursor: startOf(later.find(({ isFull }) => !isFull) ?? later[0] ?? entry) };
    case "check-word":
      return { cursor, move: `/check ${entry.id}` };
    case "check-all":
      return { cursor, move: "/check" };
    case "reveal-letter":
      return { cursor: at(place + 1), move: `/reveal ${entry.id}:${place + 1}` };
    case "reveal-word":
      return { cursor, move: `/reveal ${entry.id} all` };
  }
}

// What each key does in a crossword.
import {
  type Cursor,
  type CursorInput,
  entryAt,
  firstCursor,
  moveCursor,
  placeIn,
} from "@wordgames/application/grids/crossword-cursor";
import type { CrosswordBoard } from "@wordgames/core";
import { edited, entryOf, NO_ENTRY, wordOf } from "../../input/entry.ts";
import { type Key, letterOf } from "../../input/keys.ts";
import { graphemes } from "../../letters.ts";
import { type GridChange, type Place, stepOf } from "./board.ts";

/** `label` names its text among the application's `grids`. */
export const CROSSWORD_TOOLS = [
  { sign: "=", type: "check-word", label: "checkWord" },
  { sign: "+", type: "check-all", label: "checkAll" },
  { sign: "!", type: "reveal-letter", label: "revealLetter" },
  { sign: "*", type: "reveal-word", label: "revealWord" },
] as const;

/** A paste that has more letters than its entry has squares left. */
export interface Overflow {
  readonly excess: number;
}

const lettersOf = (text: string): string[] => graphemes(text).filter((letter) => /^\p{L}/u.test(letter));

/** The moves that write some letters, with the square of the last one and the cursor after it. */
function writing(board: CrosswordBoard, from: Cursor, letters: readonly string[]) {
  const moves: string[] = [];
  let [last, cursor] = [from, from];
  for (const letter of letters) {
    const change = moveCursor(board, cursor, { type: "letter", letter });
    if (change.move) moves.push(change.move);
    [last, cursor] = [cursor, change.cursor];
  }
  return { moves, last, cursor };
}

/** A key may change the letter before it, as an accent or a Korean vowel does. That letter is then written again. */
function afterTyping(board: CrosswordBoard, cursor: Cursor, { lastLetter }: Place, key: Key): GridChange {
  const before = lastLetter?.keys ?? NO_ENTRY;
  const joined = wordOf(edited(before, key));
  const changesLast = lastLetter !== undefined && graphemes(joined)[0] !== wordOf(before);
  const typed = changesLast ? joined : wordOf(edited(NO_ENTRY, key));
  const written = writing(board, changesLast ? lastLetter.cursor : cursor, lettersOf(typed));
  const keys = entryOf(graphemes(typed).at(-1) ?? "");
  return { moves: written.moves, place: { cursor: written.cursor, lastLetter: { keys, cursor: written.last } } };
}

function afterPaste(board: CrosswordBoard, cursor: Cursor, key: Key): GridChange | Overflow {
  const letters = lettersOf(wordOf(edited(NO_ENTRY, key)));
  const entry = entryAt(board, cursor);
  const place = placeIn(entry, cursor);
  const excess = place + letters.length - entry.squares.length;
  // A whole word may still fit, as `strasse` does for Straße. Only the game can tell.
  if (excess > 0 && place === 0) return { moves: [`${entry.id} ${letters.join("")}`], place: { cursor } };
  if (excess > 0) return { excess };
  const written = writing(board, cursor, letters);
  return { moves: written.moves, place: { cursor: written.cursor } };
}

function inputOf(key: Key): CursorInput | undefined {
  const step = stepOf(key);
  if (step) return { type: "arrow", step };
  if (key.name === "tab") return { type: key.isReversed ? "previous" : "next" };
  if (key.name === "backspace") return { type: key.isReversed ? "delete" : "backspace" };
  if (key.name === "enter") return { type: "next-unfilled" };
  return letterOf(key) === " " ? { type: "space" } : CROSSWORD_TOOLS.find(({ sign }) => sign === letterOf(key));
}

export function onCrossword(key: Key, board: CrosswordBoard, place: Place): GridChange | Overflow | undefined {
  const cursor = place.cursor ?? firstCursor(board);
  const input = inputOf(key);
  if (input) {
    const change = moveCursor(board, cursor, input);
    return { moves: change.move ? [change.move] : [], place: { cursor: change.cursor } };
  }
  if (key.name === "paste") return afterPaste(board, cursor, key);
  return key.name === "text" ? afterTyping(board, cursor, place, key) : undefined;
}

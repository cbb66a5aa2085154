import { squareBoardOf } from "@wordgames/application/grids/squares";
import type { GridBoard, Message, Round } from "@wordgames/core";
import { widest, widestLetter } from "@wordgames/node";
import { type KeyRows, MOST_KEYS } from "../components/keyboard.tsx";
import { type Entry, isCommand, wordOf } from "../input/entry.ts";
import { graphemes } from "../letters.ts";
import { lettersIn, type Place } from "./squares/board.ts";

/** All that is drawn of a game. */
export interface Scene {
  readonly round: Round<string>;
  readonly keyboard: KeyRows;
  readonly messages: readonly Message[];
  readonly prompt: string;
  readonly entry: Entry;
  readonly isSolving: boolean;
  readonly place: Place;
  /** Whether the tiles of the last guess are still turning. */
  readonly isRevealing: boolean;
  /** The columns that the widest letter takes. */
  readonly letterWidth: number;
}

export interface BoardProps<Board> {
  readonly scene: Scene;
  readonly board: Board;
}

/** The letters in the row being typed. */
export function typedLetters(entry: Entry): string[] {
  return isCommand(entry) ? [] : graphemes(wordOf(entry));
}

export function letterWidthOf(round: Round<string>, keyboard: KeyRows, entry: Entry): number {
  const [{ view }, grid] = [round, squareBoardOf(round)];
  const keys = keyboard.flat().slice(0, MOST_KEYS);
  const played = grid ? lettersIn(grid) : graphemes([...view.cells, ...view.guesses, view.secret].join(" "));
  return Math.max(widestLetter(keys), widest([...played, ...typedLetters(entry).slice(0, view.length)]));
}

/** Every guess as a row of tiles, board after board, for where there is no room to draw the boards themselves. */
export function guessRows(round: Round<string>): GridBoard["rows"] {
  const { board, boards = [board] } = round;
  // The guesses in a grid of squares are moves, and not words.
  if (squareBoardOf(round)) return [];
  return boards.flatMap((each) => (each.shape === "grid" ? each.rows : []));
}

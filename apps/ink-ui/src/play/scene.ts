import type { GridBoard, Message, Round } from "@wordgames/core";
import { type KeyRows, MOST_KEYS } from "../components/keyboard.tsx";
import { type Entry, isCommand, wordOf } from "../input/entry.ts";
import { graphemes, widest } from "../letters.ts";

/** All that is drawn of a game. */
export interface Scene {
  readonly round: Round<string>;
  readonly keyboard: KeyRows;
  readonly messages: readonly Message[];
  readonly prompt: string;
  readonly entry: Entry;
  readonly isSolving: boolean;
  /** Whether the tiles of the last guess are still turning. */
  readonly isRevealing: boolean;
}

/** The letters in the row being typed. */
export function typedLetters(entry: Entry): string[] {
  return isCommand(entry) ? [] : graphemes(wordOf(entry));
}

/** Every tile is as wide as the widest letter needs, which keeps the columns aligned. */
export function letterWidthOf({ round: { view }, keyboard, entry }: Scene): number {
  const keys = keyboard.flat().slice(0, MOST_KEYS);
  const played = graphemes([...view.cells, ...view.guesses, view.secret].join(" "));
  return Math.max(
    1,
    widest([...keys.map(({ letter }) => letter), ...played, ...typedLetters(entry).slice(0, view.length)]),
  );
}

/** Every guess as a row of tiles, board after board, for where there is no room to draw the boards themselves. */
export function guessRows({ board, boards = [board] }: Round<string>): GridBoard["rows"] {
  return boards.flatMap((each) => (each.shape === "grid" ? each.rows : []));
}

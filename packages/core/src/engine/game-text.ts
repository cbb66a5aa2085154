import type { Unchecked } from "../words/sentences.ts";
import type { GameView } from "./game.ts";

/** A game's own sentences, by name. */
export type OwnSentences = Readonly<Record<string, string | ((...parts: Unchecked[]) => string)>>;

/** The sentences that belong to one game. */
export interface GameText {
  /** Its name, as a player reads it. */
  readonly title: string;
  /** One line for a menu. */
  readonly summary: string;
  /** The opening text: two or three short lines. */
  rules(view: GameView<string>): string[];
  /** What the help adds to the opening text. */
  readonly notes?: readonly string[];
  /** What the view's `remaining` counts, if not attempts. */
  readonly allowance?: string;
  /** Said once in a series, after a game that was lost. */
  consolation?(view: GameView<string>): string | undefined;
  /** What the player is asked for, in place of the usual question. It has no closing punctuation. */
  readonly prompt?: string;
  /** What the help says that a hint does, in a game with a hint of its own. */
  readonly hintHelp?: string;
  /** What the help says of each slash command of its own, by its name. A line with such a command goes to `guess`. */
  readonly commands?: Readonly<Record<string, string>>;
  /** The heading of its histogram, in place of the usual one. */
  readonly histogramTitle?: string;
  /** Any further sentences, such as its refusals. Its `start` and its `board` are given them, translated. */
  readonly sentences?: OwnSentences;
}

export const EVIL_RULE = "This game is evil! It keeps changing its word to dodge you, but it never lies.";
export const SOLVE_NOTE = "You can also try the whole word. If it is right, you win. If not, it costs one guess.";

export function letterRules({ syllableKeys }: GameView<string>): string {
  const syllables = syllableKeys ? " A letter shows each syllable that begins with it." : "";
  return `Guess one letter at a time. You can type small or capital letters.${syllables}`;
}

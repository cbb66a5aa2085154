import type { Level } from "@wordgames/core/en";
import type { FileChoices } from "../word-files/options.ts";

export interface PlayerOptions {
  readonly player?: string;
  readonly json?: boolean;
}

export interface WordFileOptions extends FileChoices {
  /** The path of a word file. */
  readonly words?: string;
  readonly lang?: string;
}

/** What may be given with no command. It holds for every game that the menu starts. */
export interface MenuOptions extends PlayerOptions, WordFileOptions {
  readonly seed?: string;
  /** False with --no-save. */
  readonly save?: boolean;
}

export interface StatsOptions extends PlayerOptions {
  readonly all?: boolean;
  readonly csv?: boolean;
  readonly out?: string;
}

/** A game as the command line or a menu asks for it. The fields are the options, as commander names them. */
export interface PlayRequest extends MenuOptions {
  readonly game: string;
  readonly theme?: string;
  readonly level?: Level;
  readonly length?: number;
  readonly secret?: string;
  readonly twoPlayers?: boolean;
  readonly puzzle?: string;
  /** A date, or true for today. */
  readonly daily?: string | true;
  readonly maxWrong?: number;
  readonly maxGuesses?: number;
  readonly evil?: boolean;
  readonly fair?: boolean;
  readonly hard?: boolean;
  /** With --json, how many games to play. */
  readonly games?: number;
  /** The path of Tiles' dictionary. */
  readonly guesses?: string;
}

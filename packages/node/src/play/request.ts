import type { Level } from "@wordgames/core/en";
import type { Figure } from "@wordgames/core/menu";
import type { PuzzleSoFar } from "../coach/puzzle-so-far.ts";
import type { LanguageChoice } from "../languages.ts";
import type { FileChoices } from "../word-files/options.ts";

/** What practice plays when no game is named. */
export const PRACTICE_GAME = "spell";

/** How a front end speaks and draws. Each comes from its flag, or else from the settings. */
export interface DisplayOptions extends LanguageChoice {
  readonly figure?: Figure;
  readonly animation?: boolean;
  readonly ascii?: boolean;
  readonly highContrast?: boolean;
  readonly screenReader?: boolean;
}

export interface PlayerOptions extends DisplayOptions {
  readonly player?: string;
  readonly json?: boolean;
  /** The settings that give way: to a flag, and to a word file, a code or a saved game that has its own. */
  readonly prefers?: {
    readonly lang?: string;
    readonly hard?: boolean;
    /** Unset while the messages follow the system. */
    readonly uiLang?: string;
  };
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

export interface ReviewRequest extends PlayerOptions {
  /** Which game, counting back from 1 for the latest. */
  readonly number?: number;
  /** Whether to show the games to choose from instead. */
  readonly list?: boolean;
}

/** Help with a puzzle that is played elsewhere. */
export interface CoachRequest extends PlayerOptions, WordFileOptions {
  /** If there is none, the front end asks. */
  readonly game?: string;
  /** The puzzle in the command's arguments. If there is none, the front end takes it row by row. */
  readonly given?: PuzzleSoFar;
  readonly length?: number;
  readonly hard?: boolean;
}

export interface ReportRequest extends PlayerOptions, WordFileOptions {
  /** The first date that counts. */
  readonly since?: string;
  readonly csv?: boolean;
  /** The path of a file to write. */
  readonly out?: string;
}

/** A game as the command line or a menu asks for it. The fields are the options, as commander names them. */
export interface PlayRequest extends MenuOptions {
  readonly game: string;
  readonly theme?: string;
  readonly level?: Level;
  readonly length?: number;
  readonly anyLength?: boolean;
  /** Deals only the words that are due. */
  readonly practise?: boolean;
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

export function practiceRequest(options: MenuOptions): PlayRequest {
  return { ...options, game: PRACTICE_GAME, practise: true };
}

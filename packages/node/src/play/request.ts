// The options of each command, as commander names them.
import type { App, PlayRequest } from "@wordgames/application";
import type { PuzzleSoFar } from "@wordgames/application/coach";
import type { Figure } from "@wordgames/core/menu";
import type { ExaminedFile } from "@wordgames/word-files/internal";
import type { LanguageChoice } from "../languages.ts";
import type { FileChoices } from "../word-files/options.ts";

/** How a front end speaks and draws. Each comes from its flag, or else from the settings. */
export interface DisplayOptions extends LanguageChoice {
  readonly figure?: Figure;
  readonly animation?: boolean;
  readonly ascii?: boolean;
  readonly highContrast?: boolean;
  readonly screenReader?: boolean;
}

export interface PlayerOptions extends DisplayOptions, Pick<App, "ask" | "keepsNames"> {
  readonly player?: string;
  readonly json?: boolean;
  /** Whether the system's voice says the words of a quiz. A dictation is said without it. */
  readonly speak?: boolean;
  readonly prefers?: App["prefers"] & {
    /** Unset while the messages follow the system. */
    readonly uiLang?: string;
  };
}

export interface WordFileOptions extends FileChoices, LanguageChoice {
  /** The path of a word file. */
  readonly words?: string;
  readonly lang?: string;
  /** That file, if it has just been read with these options. A pipe cannot be read twice. */
  readonly examined?: ExaminedFile;
  /** The doubts that a person has seen in this run and gone on from, each as its `doubtKey`. */
  readonly acceptedDoubts?: readonly string[];
}

/** What may be given with no command. It holds for every game that the menu starts. */
export interface MenuOptions extends PlayerOptions, WordFileOptions {
  readonly seed?: string;
  /** False with --no-save. */
  readonly save?: boolean;
}

export interface DailyOptions extends MenuOptions {
  /** Whether to open the calendar of earlier days. */
  readonly archive?: boolean;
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
  /** The name or number of the one list to report on. */
  readonly list?: string;
  readonly byList?: boolean;
  /** Whether to report on every game together. */
  readonly all?: boolean;
  /** The first date that counts. */
  readonly since?: string;
  readonly csv?: boolean;
  /** The path of a file to write. */
  readonly out?: string;
}

/** A game as the command line or a menu asks for it. */
export interface PlayOptions extends MenuOptions, Omit<PlayRequest, "list" | "dictionary"> {
  /** What commander calls `maxWrongGuesses`. */
  readonly maxWrong?: number;
  /** What commander calls `cluesOnly`. */
  readonly clues?: boolean;
  /** With --json, how many games to play. */
  readonly games?: number;
  /** The path of Tiles' dictionary. */
  readonly guesses?: string;
}

/** The options of a menu for a puzzle, which brings its own word and so takes no file and no seed. */
export function withoutWordFile({ player, save, speak, uiLang, prefers, ask, keepsNames }: MenuOptions): MenuOptions {
  return { player, save, speak, uiLang, prefers, ask, keepsNames };
}

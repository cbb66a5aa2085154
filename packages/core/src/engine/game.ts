import type { LetterRules } from "../words/language.ts";

/** The four classic games, by the names that commands and JSON use. Any other game brings a name of its own. */
export type GameName = "hangman" | "guess" | "learndle" | "tiles";

/** Where a game stands. */
export type GameStatus = "playing" | "won" | "lost" | "quit";

/** Which ways the words of a word search run: across and down; those and the diagonals to the right; or all eight. */
export type Directions = "easy" | "normal" | "hard";

export const DIRECTIONS: readonly Directions[] = ["easy", "normal", "hard"];

/** All that a player may know of a game. It is plain JSON, and holds no secret until the game is over. */
export interface GameView<Name extends string = GameName> extends LetterRules {
  /** Which game this is. */
  readonly game: Name;
  /** Where the game stands. */
  readonly status: GameStatus;
  /** Positions in the word, counting spaces, hyphens and apostrophes. A grid of several words has none. */
  readonly length: number;
  /** The word so far (`--o---o`), or the last guess's feedback (`_u__e_`, `--Y--`), or a grid's words that are done (`3/10`). */
  readonly display: string;
  /** What is known at each position. Unlike `display`, it tells a real hyphen from a hidden letter. */
  readonly cells: readonly (string | null)[];
  /** The allowance: wrong guesses in Hangman, all guesses elsewhere. Null when unlimited. */
  readonly allowed: number | null;
  /** What is left of the allowance. Null when unlimited. */
  readonly remaining: number | null;
  /** The guesses that counted, in lower case. In a game of letters, also the whole words that were tried. */
  readonly guesses: readonly string[];
  /** `display` as it stood after each guess. */
  readonly clues: readonly string[];
  /** The word, once the game is over. */
  readonly secret?: string;
  /** Learndle's score, once the game is over. */
  readonly score?: number;
  /** In fair Learndle, the words among which the secret is. */
  readonly bank?: readonly string[];
  /** Present in an evil game. */
  readonly evil?: true;
  /** Present in Tiles' hard mode. */
  readonly hard?: true;
  /** Present in strict Spell, whose `guesses` keep their capitals. */
  readonly strict?: true;
  /** Present in Spell as a dictation. */
  readonly dictation?: true;
  /** In Word Search, which ways the words run. */
  readonly directions?: Directions;
  /** Present in a Word Search that lists only clues. */
  readonly cluesOnly?: true;
  /** The language's tag, unless it is `en`. */
  readonly lang?: string;
  /** In a game of several boards at once, the view of each. */
  readonly boards?: readonly GameView<string>[];
}

/** Why a guess was refused, in any game. A game may add codes of its own, so read a code as a string to test for those. */
export type RefusalCode = "wrong-length" | "not-a-letter" | "repeated" | "not-a-word" | "hard-mode" | "game-over";

/** A player's mistake. It costs nothing and reveals nothing. */
export interface Refusal<Code extends string = never> {
  /** Tells a refusal from a guess that counted. */
  readonly ok: false;
  /** The cause, for programs. */
  readonly code: RefusalCode | Code;
  /** The cause, for the player. */
  readonly message: string;
}

/** What a game has to say of a guess that counted. */
export interface Remark {
  /** Whether it is good news, bad news or neither. */
  readonly tone: "info" | "good" | "bad";
  /** A sentence or two. It is empty if nothing need be said. */
  readonly text: string;
}

/** What a guess comes to: the new view, or the reason that it did not count. */
export type GuessResult<Name extends string = GameName, Code extends string = never> =
  { readonly ok: true; readonly view: GameView<Name>; readonly remark?: Remark } | Refusal<Code>;

/** All that is fixed when a game is dealt. Each game uses the fields that it has options for, and may add its own. */
export interface GameSetup extends LetterRules {
  /** The word. An evil game has `words` instead. */
  readonly secret?: string;
  /** In a game of several words at once, those words. */
  readonly secrets?: readonly string[];
  /** In a game that `needsClues`, the clue of each of `secrets`. A series fills in any that are empty. */
  readonly clues?: readonly string[];
  /** The words that an evil game began with. */
  readonly words?: readonly string[];
  /** Hangman's allowance. */
  readonly maxWrongGuesses?: number;
  /** The allowance of Word Guess, or of Tiles. */
  readonly maxGuesses?: number;
  /** Fair Learndle's bank. */
  readonly bank?: readonly string[];
  /** Learndle's player, with their best score. */
  readonly player?: { readonly name: string; readonly score: number };
  /** Tiles' hard mode. */
  readonly hard?: boolean;
  /** Spell's other right spellings. In a strict game, also the secret itself if it needs capitals. */
  readonly spellings?: readonly string[];
  /** Strict Spell. */
  readonly strict?: boolean;
  /** Spell as a dictation. */
  readonly dictation?: boolean;
  /** Which ways the words of a Word Search run. */
  readonly directions?: Directions;
  /** A Word Search that lists only clues. */
  readonly cluesOnly?: boolean;
  /** The words that Tiles accepts as guesses. */
  readonly dictionary?: readonly string[];
}

/** A game as plain JSON: its setup and its moves. It holds the secret, so keep it from the player. */
export interface GameJson<Name extends string = GameName, OwnSetup = unknown> {
  /** The version of this format. */
  readonly version: 1;
  /** Which game this is. */
  readonly game: Name;
  /** All that was fixed when the game was dealt. */
  readonly setup: GameSetup & OwnSetup;
  /** The guesses that counted, in order, with any other moves that the game's `guess` takes. */
  readonly moves: readonly string[];
  /** Present if the player gave up. */
  readonly quit?: true;
}

/** What every game can do. `Code` is any refusal codes of its own. */
export interface Game<Name extends string = GameName, Code extends string = never> {
  /** Plays a guess, in either case and with or without spaces around it. */
  guess(input: string): GuessResult<Name, Code>;
  /** In a game of letters, tries the whole word. */
  solve?(input: string): GuessResult<Name, Code>;
  /** Ends the game with the status `quit`, unless it is already over. */
  giveUp(): GameView<Name>;
  /** All that the player may know. */
  view(): GameView<Name>;
  /** The word. In an evil game, a word that fits all the feedback so far. */
  getSecret(): string;
  /** The game as plain JSON, for `restoreGame`. */
  toJSON(): GameJson<Name>;
  /** In a game that checks guesses, replaces the words that it accepts from now on. */
  setDictionary?(words: Iterable<string> | undefined): void;
}

/** A game that is dealt already, such as a friend's or the day's. */
export interface Puzzle {
  /** The word and the rules. */
  readonly setup: GameSetup;
  /** Its date, if it is a daily puzzle. */
  readonly daily?: string;
  /** In a daily puzzle from a list of one's own, the list's name, which may be empty. Each name has its own streak. */
  readonly dailyList?: string;
  /** The id of such a puzzle's record. */
  readonly id?: string;
  /** The game that it is a puzzle of, if it says. */
  readonly game?: string;
  /** If false, any letters are a guess, whatever dictionary the series has. */
  readonly checksGuesses?: boolean;
}

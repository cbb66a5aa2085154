import type { Language, LanguageOptions, Letters } from "../words/language.ts";
import type { SentenceOptions } from "../words/sentences.ts";
import type { FeedbackFunction, FeedbackKind } from "./feedback.ts";
import type { Game, GameSetup, GameView } from "./game.ts";
import type { GameText } from "./game-text.ts";
import type { LengthRange } from "./grid-word.ts";
import type { GameMessages, GameSections } from "./messages.ts";
import type { Mark, MarkedLetter } from "./shapes.ts";

/** The variations on a game's rules. Each applies only to the games that name it among their `options`. */
export interface GameRules {
  /** Hangman: the wrong guess that loses. */
  readonly maxWrongGuesses?: number;
  /** Word Guess and Tiles: how many guesses may be made. */
  readonly maxGuesses?: number;
  /** Hangman and Tiles: choose no secret, and dodge the guesses. */
  readonly evil?: boolean;
  /** Tiles: the letters that a guess finds must be used in later ones. */
  readonly hard?: boolean;
  /** Learndle: show a bank of words that holds the secret and can always be solved. */
  readonly fair?: boolean;
}

/** How statistics chart a game's wins. */
export interface Histogram {
  /** Wins are sorted by all their guesses, or by the wrong ones. */
  readonly counts: "guesses" | "wrong";
  /** The first bar. */
  readonly from: number;
  /** The last bar, but for one that gathers any wins beyond it. */
  readonly to: number;
}

/** The lengths of the single words that a game is played with. */
export interface GameLengths extends LengthRange {
  /** Dealt when no length is asked for. Without one, each length is equally likely. */
  readonly usual?: number;
}

/** A rule of a game's own for the name that it asks a player for. */
export interface NameRule {
  /** The question. */
  prompt(messages: GameMessages): string;
  /** What is wrong with an answer, if anything. */
  problem(name: string, messages: GameMessages): string | undefined;
  /** The name for the game's setup, given that of a player who was not asked. */
  shorten(name: string): string;
}

/** What a puzzle code can hold of a setup, besides its words and its language. */
export type CodeField = "maxWrongGuesses" | "maxGuesses" | "hard" | "dictionary" | "bank";

/** All that is special to one game. The rest of the library never looks at a game's name. */
export interface GameDefinition<Name extends string = string> extends GameText {
  /** What commands, records and JSON call it. */
  readonly name: Name;
  /** Whether a guess is one letter or a whole word. */
  readonly plays: "letters" | "words";
  /** What a guess shows. Without it, the game has no hints and no review. */
  readonly feedback?: FeedbackKind | FeedbackFunction;
  /** For feedback of your own, what it says of each letter of the guess. Without it, the board has no colours. */
  marks?(feedback: string, guess: string): readonly Mark[];
  /** In place of `marks`, for a row that is not just the guess's letters. */
  tiles?(guess: Letters, feedback: string): MarkedLetter[];
  /**
   * Whether the word is typed from its clue. The clue is then the round's `question` and no assistance, the word's
   * length is not told, and wrong guesses are kept as misspellings.
   */
  readonly isQuiz?: boolean;
  /** For practice and reports: a win with more wrong guesses than this counts as one that needed help. */
  readonly mostWrongUnaided?: number;
  /** Without lengths, a game takes any entry, phrases too. */
  readonly lengths?: GameLengths;
  /** How many words are dealt for one game. More than one come as the setup's `secrets`. */
  readonly secrets: number;
  /** Which guesses use up the allowance. */
  readonly spends: "every-guess" | "wrong-guesses";
  /** The variations that it has. */
  readonly options: readonly (keyof GameRules)[];
  /** Whether its setup gets a `dictionary` of the words that count as guesses. */
  readonly takesDictionary: boolean;
  /** Whether it has a puzzle for each day. */
  readonly hasDaily?: boolean;
  /** How statistics chart its wins. */
  readonly histogram: Histogram;
  /** A bundled game's codes are shorter for having a slot of their own, and begin with these fields. */
  readonly code?: { readonly slot: number; readonly fields: readonly CodeField[] };
  /** A game with a rule for names asks for one, unless the player is known. */
  readonly names?: NameRule;
  /** Why a word could not be won under these rules, where its length is not the reason. */
  unwinnable?(word: string, rules: GameRules, language: Language, messages: GameMessages): string | undefined;
  /** In a game that keeps score, what the next guess would score if it won. */
  scoreOnOffer?(view: GameView<string>): number;
  /** For the option `fair`: some of these words, which have one length, such that good play always wins. */
  fairBank?(words: readonly string[], options: LanguageOptions & { readonly seed: string }): string[];
  /** A new game. Its `toJSON()` must give back enough of the setup to start it again. Throws if it cannot be played. */
  start(setup: GameSetup & SentenceOptions<GameSections>): Game<Name>;
}

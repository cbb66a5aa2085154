import type { Language, LanguageOptions, Letters } from "../words/language.ts";
import type { SentenceOptions } from "../words/sentences.ts";
import type { FeedbackFunction, FeedbackKind } from "./feedback.ts";
import type { Directions, Game, GameSetup, GameView } from "./game.ts";
import type { GameText, OwnSentences } from "./game-text.ts";
import type { LengthRange } from "./grid-word.ts";
import type { GameMessages, GameSections } from "./messages.ts";
import type { AnyBoard, GridBoard, Mark, MarkedLetter } from "./shapes.ts";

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
  /** Spell: every difference is an attempt, even a capital or another real word. */
  readonly strict?: boolean;
  /** Spell: the word is only heard, and no clue is shown. */
  readonly dictation?: boolean;
  /** Word Search: which ways the words run. `normal` by default. */
  readonly directions?: Directions;
  /** Word Search: list the words' clues, and not the words. */
  readonly cluesOnly?: boolean;
}

/** How statistics chart a game's wins. */
export interface Histogram {
  /** Wins are sorted by all their guesses, or by their result's `wrong`. */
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

/** What a game's own `deal` chooses from. */
export interface Dealing {
  /** The next words in the series' order, or those that a person chose: as many as `secrets`, or all of a short list. */
  readonly drawn: readonly string[];
  /** Every word of the list that suits the game. */
  readonly words: readonly string[];
  /** The language of the words. */
  readonly language: Language;
  /** The words that must not be shown to the player, where they are known. */
  readonly excluded: readonly string[];
  /** This game's own seed. The same seed must give the same setup. */
  readonly seed: string;
  /** Some items in a random order that follows from the seed. Each call gives another order. */
  shuffled<Item>(items: readonly Item[]): Item[];
  /** A word's clue from the list, or else its definition. */
  clueOf(word: string): string | undefined;
  /** Every right way to write a word, with its capitals. The first is the list's own. */
  spellingsOf(word: string): readonly string[];
  /** The variations that are played. */
  readonly rules: GameRules;
}

/** How the player did on one word of a game. */
export interface WordOutcome {
  /** The word, in lower case. */
  readonly word: string;
  /** Whether the player found it. */
  readonly found: boolean;
  /** Whether they had help with it. Left out, any hint or clue in the game counts. */
  readonly assisted?: boolean;
  /** Where the word was to be spelled, the attempts that were wrong. */
  readonly misspellings?: readonly string[];
}

/** What a game is given besides its setup. None of it is saved. */
export interface GameContext extends SentenceOptions<GameSections> {
  /** Whether some text is a word of the list or of the language, as far as they are known. */
  readonly isWord?: (text: string) => boolean;
}

/** All that is special to one game. The rest of the library never looks at a game's name. */
export interface GameDefinition<Name extends string = string> extends GameText {
  /** What commands, records and JSON call it. */
  readonly name: Name;
  /** Whether a guess is one letter or a whole word. */
  readonly plays: "letters" | "words";
  /** What a guess shows. Without it, the coach has no hints and no review for the game. */
  readonly feedback?: FeedbackKind | FeedbackFunction;
  /** For feedback of your own, what it says of each letter of the guess. Without it, the board has no colours. */
  marks?(feedback: string, guess: string): readonly Mark[];
  /** In place of `marks`, for a row that is not just the guess's letters. */
  tiles?(guess: Letters, feedback: string): MarkedLetter[];
  /** Its board, if not the usual one for its feedback. `rows` has each guess as tiles, and `says` its own sentences. */
  board?(view: GameView<string>, rows: GridBoard["rows"], says: OwnSentences): AnyBoard;
  /** Once the game is over, how the player did on each word. By default, on its one word or on that of each board. */
  results?(view: GameView<string>): readonly WordOutcome[];
  /** Gives a hint in place of the coach's, and returns the sentence that tells it. It may make a move in the game. */
  hint?(game: Game<string, string>): string;
  /** Whether clues are part of the question. They are then shown from the start, and are no assistance. */
  readonly givesClues?: boolean;
  /**
   * Whether the word is typed from its clue.
   * @deprecated Give `givesClues`, a `board` of the shape `quiz`, and `results` with misspellings. This implies all three.
   */
  readonly isQuiz?: boolean;
  /** For practice and reports: a win with more wrong guesses than this counts as one that needed help. */
  readonly mostWrongUnaided?: number;
  /** Without lengths, a game takes any entry, phrases too. */
  readonly lengths?: GameLengths;
  /** How many words are dealt for one game. More than one come as the setup's `secrets`, of one length unless it has `deal`. */
  readonly secrets: number;
  /** A list of up to this many words is dealt whole, as one game. The series names any that `deal` leaves out. */
  readonly wholeList?: number;
  /** Whether, under these rules, only words that have a clue are dealt. The setup then gets their `clues`. */
  needsClues?(rules: GameRules): boolean;
  /** Whether a result is how many of its words were found, and not how many guesses that took. It needs `results`. */
  readonly scoresByWord?: boolean;
  /** False if finding a word says nothing of spelling it. It then takes no word further in practice. */
  readonly provesSpelling?: boolean;
  /** Fewer moves that lead to the same result, for a result code. */
  shortestMoves?(game: Game<string, string>): readonly string[];
  /** Makes a setup, with a `secret` or `secrets`, from a list. Throws a `NoWordError` if the list will not do. */
  deal?(dealing: Dealing): GameSetup;
  /** If that depends on the other words, those of the suitable ones that `deal` can make a game for. No other is drawn. */
  drawable?(words: readonly string[]): readonly string[];
  /** A check for each setup field of its own, which returns the value or throws. Codes hold these fields, in this order. */
  readonly setupFields?: Readonly<Record<string, (value: unknown) => unknown>>;
  /** Whether it uses `isWord` or `excluded`, so that a front end should load the language's words even for another list. */
  readonly usesLexicon?: boolean;
  /** As `usesLexicon`, for a game that uses only `excluded`. */
  readonly usesExcluded?: boolean;
  /** Which guesses use up the allowance. */
  readonly spends: "every-guess" | "wrong-guesses";
  /** The variations that it has. */
  readonly options: readonly (keyof GameRules)[];
  /** Whether its setup gets a `dictionary` of the words that count as guesses. */
  readonly takesDictionary: boolean;
  /** Whether it has a puzzle for each day. The apps draw that of your own game from the bundled words. */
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
  start(setup: GameSetup & GameContext): Game<Name>;
}

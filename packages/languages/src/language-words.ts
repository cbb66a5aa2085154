/** A word in its true spelling, and a clue that gives away neither the word nor its stem. */
export interface Entry {
  readonly word: string;
  readonly clue: string;
}

/** `normal` includes `easy`. */
export type Level = "easy" | "normal";

/** A list of words on one subject. */
export interface Theme {
  /** The same in every language, such as `animals`. */
  readonly name: string;
  /** What a menu shows, such as `Tiere`. */
  readonly title: string;
  readonly words: readonly Entry[];
}

/** The games that have a daily puzzle. */
export type DailyGame = "hangman" | "guess" | "learndle" | "tiles";

/** One day's puzzle. Learndle's has a bank, which holds the secret. */
export interface DailyWords {
  readonly secret: string;
  readonly bank?: readonly string[];
}

/** The words of one language. Each list is parsed when it is first read, and frozen because every caller shares it. */
export interface LanguageWords {
  /** A language tag, such as `es` or `pt-BR`. */
  readonly lang: string;
  /** What the language calls itself. */
  readonly name: string;
  /** Letters beyond a to z that count in their own right. Any other accent is ignored in a guess. */
  readonly ownLetters: readonly string[];
  /** The letter keys, a string a row. */
  readonly keyboard: readonly string[];
  /** Base forms of 4 to 10 letters, with their definitions. German nouns have their capital. */
  readonly answers: Readonly<Record<Level, readonly Entry[]>>;
  readonly themes: readonly Theme[];
  /** A puzzle a day from 2026-01-01. After its last day a schedule starts again. */
  readonly schedules: Readonly<Record<DailyGame, readonly DailyWords[]>>;
  /**
   * The words that count as a guess, in lower case with their accents, from a module of their own. Empty unless the
   * length is 4, 5 or 6. It leaves out slurs and obscenities, but is not otherwise checked for a classroom.
   */
  loadDictionary(length: number): Promise<readonly string[]>;
}

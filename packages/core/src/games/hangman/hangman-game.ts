import { HiddenWord } from "../../words/hidden-word.ts";
import { type Language, type LanguageOptions, languageFor, reveals } from "../../words/language.ts";
import { EvilWords } from "../evil.ts";
import type { Game, GameJson, GameView, GuessResult } from "../game.ts";
import { requireAllowance, Turns } from "../turns.ts";

/** Options for `HangmanGame`. */
export interface HangmanOptions extends LanguageOptions {
  /** The wrong guess that loses the game: the seventh by default. */
  readonly maxWrongGuesses?: number;
}

/** Hangman: find the word a letter at a time, before the wrong guesses run out. */
export class HangmanGame implements Game {
  /** The allowance when `maxWrongGuesses` is not given. */
  static get DEFAULT_MAX_WRONG_GUESSES(): number {
    return 7;
  }

  readonly #language: Language;
  readonly #allowed: number;
  readonly #turns: Turns;
  #word: HiddenWord;
  #evil: EvilWords | undefined;
  #wrong = 0;

  /** Throws a RangeError for a secret or an option that cannot be played. */
  constructor(secret: string, options: HangmanOptions = {}) {
    this.#language = languageFor(options.lang);
    this.#allowed = requireAllowance(
      "maxWrongGuesses",
      options.maxWrongGuesses ?? HangmanGame.DEFAULT_MAX_WRONG_GUESSES,
    );
    this.#word = new HiddenWord(secret, options);
    this.#turns = new Turns("hangman", this.#language, () => ({
      secret: this.getSecret(),
      solved: this.#word.countRemaining() === 0,
      display: this.getDisplay(),
      cells: this.#word.getCells(),
      allowed: this.#allowed,
      used: this.#wrong,
    }));
  }

  /** A game with no secret, which keeps as many of these words in play as it can. They must all have one length. */
  static evil(words: Iterable<string>, options: HangmanOptions = {}): HangmanGame {
    const evil = new EvilWords(words, languageFor(options.lang));
    const game = new HangmanGame(evil.standIn(), options);
    game.#evil = evil;
    return game;
  }

  /** Tries one letter. */
  guess(input: string): GuessResult {
    const read = this.#turns.read(input, 1);
    if (!Array.isArray(read)) return read;
    const letter = read.join("");
    if (this.#evil) this.#dodge(this.#evil, letter);
    if (!this.#word.update(letter)) this.#wrong++;
    this.#turns.record(letter, this.getDisplay());
    return { ok: true, view: this.view() };
  }

  /** Ends the game with the status `quit`, unless it is already over. */
  giveUp(): GameView {
    this.#turns.giveUp();
    return this.view();
  }

  /** The word with `-` for each hidden letter. */
  getDisplay(): string {
    return this.#word.getDisplayedWord();
  }

  /** The word, in lower case. In an evil game, a word that fits every clue so far. */
  getSecret(): string {
    return this.#word.getSecret();
  }

  /** All that the player may know. */
  view(): GameView {
    return { ...this.#turns.view(), ...(this.#evil && { evil: true }) };
  }

  /** The game as plain JSON, for `restoreGame`. */
  toJSON(): GameJson {
    const words = this.#evil ? { words: [...this.#evil.all] } : { secret: this.getSecret() };
    return this.#turns.toJSON({ ...words, maxWrongGuesses: this.#allowed });
  }

  #dodge(evil: EvilWords, letter: string): void {
    const language = this.#language;
    evil.dodge((word) => {
      const shown = language.split(word).map((actual) => (reveals(letter, actual, language) ? actual : ""));
      return { clue: shown.join(), revealed: shown.filter(Boolean).length };
    });
    this.#word = new HiddenWord(evil.standIn(), { lang: language.tag });
    for (const earlier of this.#turns.guesses) this.#word.update(earlier);
  }
}

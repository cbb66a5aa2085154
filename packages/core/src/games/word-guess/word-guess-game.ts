import { HiddenWord } from "../../words/hidden-word.ts";
import { type LanguageOptions, languageFor } from "../../words/language.ts";
import type { Game, GameJson, GameView, GuessResult } from "../game.ts";
import { requireAllowance, Turns } from "../turns.ts";

/** Options for `WordGuessGame`. */
export interface WordGuessOptions extends LanguageOptions {
  /** How many letters may be tried, right or wrong. Unlimited by default. */
  readonly maxGuesses?: number;
}

/** Word Guess: complete the word a letter at a time, at no cost for a wrong one. */
export class WordGuessGame implements Game {
  readonly #allowed: number | null;
  readonly #word: HiddenWord;
  readonly #turns: Turns;

  /** Throws a RangeError for a secret or an option that cannot be played. */
  constructor(secret: string, options: WordGuessOptions = {}) {
    this.#allowed = options.maxGuesses === undefined ? null : requireAllowance("maxGuesses", options.maxGuesses);
    this.#word = new HiddenWord(secret, options);
    this.#turns = new Turns("guess", languageFor(options.lang), () => ({
      secret: this.getSecret(),
      solved: this.#word.countRemaining() === 0,
      display: this.getDisplay(),
      cells: this.#word.getCells(),
      allowed: this.#allowed,
      used: this.#turns.guesses.length,
    }));
  }

  /** Tries one letter. */
  guess(input: string): GuessResult {
    const read = this.#turns.read(input, 1);
    if (!Array.isArray(read)) return read;
    const letter = read.join("");
    this.#word.update(letter);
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

  /** The word, in lower case. */
  getSecret(): string {
    return this.#word.getSecret();
  }

  /** All that the player may know. */
  view(): GameView {
    return this.#turns.view();
  }

  /** The game as plain JSON, for `restoreGame`. */
  toJSON(): GameJson {
    return this.#turns.toJSON({
      secret: this.getSecret(),
      ...(this.#allowed !== null && { maxGuesses: this.#allowed }),
    });
  }
}

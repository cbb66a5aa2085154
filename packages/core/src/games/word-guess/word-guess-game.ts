import type { Game, GameJson, GameView, GuessResult, Refusal } from "../../engine/game.ts";
import { readLetter, readWholeWord, uncover } from "../../engine/letter-moves.ts";
import { type GameOptions, requireAllowance, Turns } from "../../engine/turns.ts";
import { HiddenWord } from "../../words/hidden-word.ts";
import { type Language, type LetterRules, languageOfLetterGame } from "../../words/language.ts";

/** Options for `WordGuessGame`. */
export interface WordGuessOptions extends GameOptions, LetterRules {
  /** How many letters may be tried, right or wrong. Unlimited by default. */
  readonly maxGuesses?: number;
}

/**
 * Word Guess: complete the word a letter at a time, at no cost for a wrong one.
 * @example
 * const game = new WordGuessGame("elephant");
 * game.guess("e");
 * game.getDisplay(); // "e-e-----"
 */
export class WordGuessGame implements Game {
  readonly #allowed: number | null;
  readonly #language: Language;
  readonly #word: HiddenWord;
  readonly #turns: Turns;

  /** Throws a RangeError for a secret or an option that cannot be played. */
  constructor(secret: string, options: WordGuessOptions = {}) {
    this.#allowed = options.maxGuesses === undefined ? null : requireAllowance("maxGuesses", options.maxGuesses);
    this.#word = new HiddenWord(secret, options);
    this.#language = languageOfLetterGame(this.getSecret(), options);
    this.#turns = new Turns("guess", this.#language, options, () => ({
      secret: this.getSecret(),
      solved: this.#word.countRemaining() === 0,
      display: this.getDisplay(),
      cells: this.#word.getCells(),
      allowed: this.#allowed,
    }));
  }

  /** Tries one letter. */
  guess(input: string): GuessResult {
    return this.#play(readLetter(input, this.#turns, this.#language));
  }

  /** Tries the whole word. The right word wins; another counts as one guess, and reveals nothing. */
  solve(input: string): GuessResult {
    return this.#play(readWholeWord(input, this.#turns, this.#word.getCells(), this.#language));
  }

  /** Ends the game with the status `quit`, unless it is already over. */
  giveUp(): GameView {
    return this.#turns.giveUp();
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
    const limit = this.#allowed !== null && { maxGuesses: this.#allowed };
    return this.#turns.toJSON({ secret: this.getSecret(), ...limit });
  }

  #play(move: string | Refusal): GuessResult {
    if (typeof move !== "string") return move;
    uncover(this.#word, move, this.#language);
    return this.#turns.record(move, this.getDisplay());
  }
}

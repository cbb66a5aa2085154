import { EvilWords } from "../../engine/evil.ts";
import type { Game, GameJson, GameView, GuessResult, Refusal } from "../../engine/game.ts";
import { isWholeWord, readLetter, readWholeWord, saysWord, uncover } from "../../engine/letter-moves.ts";
import { type GameOptions, requireAllowance, Turns } from "../../engine/turns.ts";
import { HiddenWord } from "../../words/hidden-word.ts";
import { type Language, type LetterRules, languageOf, languageOfLetterGame, reveals } from "../../words/language.ts";

/** Options for `HangmanGame`. */
export interface HangmanOptions extends GameOptions, LetterRules {
  /** The wrong guess that loses the game: the seventh by default. */
  readonly maxWrongGuesses?: number;
}

/**
 * Hangman: find the word a letter at a time, before the wrong guesses run out.
 * @example
 * const game = new HangmanGame("avocado");
 * game.guess("o");
 * game.getDisplay(); // "--o---o"
 */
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
    const allowed = options.maxWrongGuesses ?? HangmanGame.DEFAULT_MAX_WRONG_GUESSES;
    this.#allowed = requireAllowance("maxWrongGuesses", allowed);
    this.#word = new HiddenWord(secret, options);
    this.#language = languageOfLetterGame(this.getSecret(), options);
    this.#turns = new Turns("hangman", this.#language, options, () => ({
      secret: this.getSecret(),
      solved: this.#word.countRemaining() === 0,
      display: this.getDisplay(),
      cells: this.#word.getCells(),
      allowed: this.#allowed,
      used: this.#wrong,
      own: () => this.#evil && { evil: true },
    }));
  }

  /** A game with no secret, which keeps as many of these words in play as it can. They must all have one length. */
  static evil(words: Iterable<string>, options: HangmanOptions = {}): HangmanGame {
    const evil = new EvilWords(words, languageOf(options));
    const game = new HangmanGame(evil.standIn(), options);
    game.#evil = evil;
    return game;
  }

  /** Tries one letter. */
  guess(input: string): GuessResult {
    return this.#play(readLetter(input, this.#turns, this.#language));
  }

  /** Tries the whole word. The right word wins; another costs one wrong guess, and reveals nothing. */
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

  /** The word, in lower case. In an evil game, a word that fits all the feedback so far. */
  getSecret(): string {
    return this.#word.getSecret();
  }

  /** All that the player may know. */
  view(): GameView {
    return this.#turns.view();
  }

  /** The game as plain JSON, for `restoreGame`. */
  toJSON(): GameJson {
    const words = this.#evil ? { words: [...this.#evil.all] } : { secret: this.getSecret() };
    return this.#turns.toJSON({ ...words, maxWrongGuesses: this.#allowed });
  }

  #play(move: string | Refusal): GuessResult {
    if (typeof move !== "string") return move;
    if (this.#evil) this.#dodge(this.#evil, move);
    if (!uncover(this.#word, move, this.#language)) this.#wrong++;
    return this.#turns.record(move, this.getDisplay());
  }

  #dodge(evil: EvilWords, move: string): void {
    const language = this.#language;
    if (isWholeWord(move, language)) {
      const tried = language.split(move);
      evil.avoid((word) => saysWord(tried, language.split(word), language));
    } else {
      evil.dodge((word) => {
        const shown = language.split(word).map((actual) => (reveals(move, actual, language) ? actual : ""));
        return { feedback: shown.join(), revealed: shown.filter(Boolean).length };
      });
    }
    this.#word = new HiddenWord(evil.standIn(), { syllableKeys: false, ...language.rules });
    for (const earlier of this.#turns.guesses) uncover(this.#word, earlier, language);
  }
}

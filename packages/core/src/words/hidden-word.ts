import { type Language, type LetterRules, languageOf, languageOfLetterGame, reveals } from "./language.ts";
import { isLetter, isSeparator, MAX_TYPED_LENGTH, requireWord } from "./word-entry.ts";

/**
 * A word whose letters are uncovered one at a time. Spaces, hyphens and apostrophes show from the start.
 * @example
 * const word = new HiddenWord("avocado");
 * word.update("o");
 * word.getDisplayedWord(); // "--o---o"
 */
export class HiddenWord {
  readonly #language: Language;
  readonly #letters: readonly string[];
  #cells: readonly (string | null)[];

  /** Keeps the word in lower case. Throws a RangeError if it is not a word or phrase of up to 64 letters. */
  constructor(secret: string, options: LetterRules = {}) {
    const word = requireWord(secret, languageOf(options));
    this.#language = languageOfLetterGame(word, options);
    this.#letters = this.#language.split(word);
    this.#cells = this.#letters.map((letter) => (isSeparator(letter) ? letter : null));
  }

  /** The word with `-` for each hidden letter. */
  getDisplayedWord(): string {
    return this.#cells.map((cell) => cell ?? "-").join("");
  }

  /** What shows at each position, with null for a hidden letter. */
  getCells(): (string | null)[] {
    return [...this.#cells];
  }

  /** The whole word, in lower case. */
  getSecret(): string {
    return this.#letters.join("");
  }

  /** How many positions are still hidden. */
  countRemaining(): number {
    return this.#cells.filter((cell) => cell === null).length;
  }

  /** Whether the word has this letter. Reveals nothing. */
  containsLetter(letter: string): boolean {
    return this.#positionsOf(letter).includes(true);
  }

  /** Reveals every occurrence of a letter, and tells whether there was one. */
  update(letter: string): boolean {
    const found = this.#positionsOf(letter);
    this.#cells = this.#cells.map((cell, at) => (found[at] ? (this.#letters[at] as string) : cell));
    return found.includes(true);
  }

  #positionsOf(typed: string): boolean[] {
    if (typed.length > MAX_TYPED_LENGTH) return [];
    const letter = this.#language.lower(typed.trim());
    if (!isLetter(letter) || this.#language.count(letter) > 1) return [];
    return this.#letters.map((actual) => reveals(letter, actual, this.#language));
  }
}

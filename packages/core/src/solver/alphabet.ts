import type { Language } from "../words/language.ts";
import { isSeparator } from "../words/word-entry.ts";

const ASCII = /^[ -~]*$/;

/** A word's letters. An ASCII word serves as it is, which saves making an array for each word of a long list. */
export function lettersOf(word: string, language: Language): ArrayLike<string> {
  return ASCII.test(word) ? word : language.split(word);
}

/** A letter as some word spells it. */
export interface Spelling {
  /** The numbers of the keys that reveal it, its own first. A separator has none. */
  readonly keys: readonly number[];
  /** Whether its only key is itself: no accent to show, and no stand-in. */
  readonly plain: boolean;
}

/** Gives each key a number when it is first seen. A key is what a player types to reveal a letter: `e` for `é`. */
export class Alphabet {
  readonly keys: string[] = [];
  readonly #language: Language;
  readonly #numbers = new Map<string, number>();
  readonly #spellings = new Map<string, Spelling>();

  constructor(language: Language) {
    this.#language = language;
  }

  spell(letter: string): Spelling {
    let spelling = this.#spellings.get(letter);
    if (spelling === undefined) {
      const keys = isSeparator(letter) ? [] : this.#language.keysFor(letter);
      spelling = { keys: keys.map((key) => this.#number(key)), plain: keys.length === 1 && keys[0] === letter };
      this.#spellings.set(letter, spelling);
    }
    return spelling;
  }

  #number(key: string): number {
    if (!this.#numbers.has(key)) this.#numbers.set(key, this.keys.push(key) - 1);
    return this.#numbers.get(key) as number;
  }
}

import { parseWordList } from "./plain-text.ts";
import { makeRandom, type Random, type SeedOptions } from "./random.ts";
import { requireList } from "./word-entry.ts";
import type { WordListOptions } from "./word-list.ts";

/** Deals words in random order, and repeats none until it has dealt them all. */
export class WordGenerator {
  readonly #words: string[];
  readonly #random: Random;
  readonly #dealt = new Set<string>();
  /** The words before this index are still in the pack. */
  #left: number;

  /** Throws a RangeError if there are no words. */
  constructor(words: Iterable<string>, options: SeedOptions = {}) {
    this.#words = requireList(words);
    if (this.#words.length === 0) throw new RangeError("A WordGenerator needs at least one word.");
    this.#left = this.#words.length;
    this.#random = makeRandom(options.seed);
  }

  /** Deals the words of a plain-text list, read as by `parseWordList`. Throws a RangeError if it has none. */
  static fromText(text: string, options: SeedOptions & WordListOptions = {}): WordGenerator {
    return new WordGenerator(parseWordList(text, options).words, options);
  }

  /** The next word. */
  getWord(): string {
    // Shuffling and dropping duplicates one draw at a time keeps a list of any size quick to start.
    for (;;) {
      if (this.#left === 0) {
        this.#left = this.#words.length;
        this.#dealt.clear();
      }
      const at = this.#random.below(this.#left--);
      const word = this.#words[at] as string;
      this.#words[at] = this.#words[this.#left] as string;
      this.#words[this.#left] = word;
      if (!this.#dealt.has(word)) {
        this.#dealt.add(word);
        return word;
      }
    }
  }
}

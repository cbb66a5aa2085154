import { DrawPile } from "../words/draw-pile.ts";
import { makeRandom, type SeedOptions } from "../words/random.ts";
import { requireList } from "../words/word-entry.ts";
import { parseWordList } from "./parse-word-list.ts";
import { isWordList } from "./word-input.ts";
import type { WordList, WordListOptions } from "./word-list.ts";

/**
 * Deals words in random order, and repeats none until it has dealt them all.
 * @example
 * new WordGenerator(["pear", "plum"], { seed: "monday" }).getWord();
 */
export class WordGenerator {
  readonly #pile: DrawPile;

  /** Takes strings, or a list that was parsed or read from a file. Throws a RangeError if there are no words. */
  constructor(words: Iterable<string> | WordList, options: SeedOptions = {}) {
    const list = requireList(isWordList(words) ? words.words : words);
    if (list.length === 0) throw new RangeError("A WordGenerator needs at least one word.");
    this.#pile = new DrawPile(list, makeRandom(options.seed));
  }

  /** Deals the words of a plain-text list, read as by `parseWordList`. Throws a RangeError if it has none. */
  static fromText(text: string, options: SeedOptions & WordListOptions = {}): WordGenerator {
    return new WordGenerator(parseWordList(text, options), options);
  }

  /** The next word. */
  getWord(): string {
    return this.#pile.draw();
  }
}

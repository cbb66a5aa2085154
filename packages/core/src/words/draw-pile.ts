import type { Random } from "./random.ts";

/** The shuffle inside `WordGenerator`. It is separate so that a series can deal without loading the list reader. */
export class DrawPile {
  readonly #words: string[];
  readonly #random: Random;
  readonly #drawn = new Set<string>();
  /** The words before this index are still in the pile. */
  #left: number;

  /** There is at least one word. */
  constructor(words: readonly string[], random: Random) {
    this.#words = words.slice();
    this.#left = words.length;
    this.#random = random;
  }

  draw(): string {
    // Shuffling and dropping duplicates one draw at a time keeps a list of any size quick to start.
    for (;;) {
      if (this.#left === 0) {
        this.#left = this.#words.length;
        this.#drawn.clear();
      }
      const at = this.#random.below(this.#left--);
      const word = this.#words[at] as string;
      this.#words[at] = this.#words[this.#left] as string;
      this.#words[this.#left] = word;
      if (!this.#drawn.has(word)) {
        this.#drawn.add(word);
        return word;
      }
    }
  }
}

import { DrawPile } from "../words/draw-pile.ts";
import { makeRandom } from "../words/random.ts";
import { WordLength } from "../words/word-length.ts";

interface Pile {
  readonly words: readonly string[];
  readonly shuffled: DrawPile;
}

/** Deals from piles of words: first a pile, each equally likely however large it is, and then a word from it. */
export class Deck {
  readonly #piles = new Map<number, Pile>();
  readonly #lengths: WordLength;

  /** The piles are keyed by length, and none is empty. */
  constructor(piles: ReadonlyMap<number, readonly string[]>, seed: string) {
    for (const [length, words] of piles) {
      this.#piles.set(length, { words, shuffled: new DrawPile(words, makeRandom(`${seed}:${length}`)) });
    }
    this.#lengths = new WordLength(Math.min(...piles.keys()), Math.max(...piles.keys()), { seed });
  }

  /** The words of a pile chosen as for a deal. */
  choosePile(): readonly string[] {
    return this.#choose().words;
  }

  /** Different words from one pile, which must have that many. */
  deal(count: number): string[] {
    const { shuffled } = this.#choose();
    const words = new Set<string>();
    while (words.size < count) words.add(shuffled.draw());
    return [...words];
  }

  #choose(): Pile {
    for (;;) {
      const pile = this.#piles.get(this.#lengths.generate());
      if (pile) return pile;
    }
  }
}

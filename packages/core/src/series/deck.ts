import { WordGenerator } from "../words/word-generator.ts";
import { WordLength } from "../words/word-length.ts";

interface Pile {
  readonly words: readonly string[];
  readonly generator: WordGenerator;
}

/** Deals from piles of words: first a pile, each equally likely however large it is, and then a word from it. */
export class Deck {
  readonly #piles = new Map<number, Pile>();
  readonly #lengths: WordLength;

  /** The piles are keyed by length, and none is empty. */
  constructor(piles: ReadonlyMap<number, readonly string[]>, seed: string) {
    for (const [length, words] of piles) {
      this.#piles.set(length, { words, generator: new WordGenerator(words, { seed: `${seed}:${length}` }) });
    }
    this.#lengths = new WordLength(Math.min(...piles.keys()), Math.max(...piles.keys()), { seed });
  }

  /** The words of a pile chosen as for a deal. */
  choosePile(): readonly string[] {
    return this.#choose().words;
  }

  deal(): string {
    return this.#choose().generator.getWord();
  }

  #choose(): Pile {
    for (;;) {
      const pile = this.#piles.get(this.#lengths.generate());
      if (pile) return pile;
    }
  }
}

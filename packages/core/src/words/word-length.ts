import { makeRandom, type Random, type SeedOptions } from "./random.ts";

/**
 * Draws word lengths from a range, each equally likely.
 * @example
 * new WordLength(4, 6).generate(); // one of 4, 5 and 6
 */
export class WordLength {
  readonly #min: number;
  readonly #max: number;
  readonly #random: Random;

  /** The range includes both ends, and is Learndle's 4 to 6 by default. Throws a RangeError if it is empty. */
  constructor(min = 4, max = 6, options: SeedOptions = {}) {
    if (!Number.isSafeInteger(min) || !Number.isSafeInteger(max) || min < 1 || max < min) {
      throw new RangeError(`Word lengths run from 1 upwards, in whole numbers, so ${min} to ${max} is not a range.`);
    }
    this.#min = min;
    this.#max = max;
    this.#random = makeRandom(options.seed);
  }

  /** The next length. */
  generate(): number {
    return this.#min + this.#random.below(this.#max - this.#min + 1);
  }
}

import type { PackedWords } from "./packed-words.ts";

/** Improves Learndle guesses a letter at a time, into strings that need not be words. */
export class GuessImprover {
  readonly #length: number;
  readonly #keyCount: number;
  /** For each place, the key that each secret has there. */
  readonly #keysAt: Uint8Array[];
  /** For each clue that the other places give: how many words give it. */
  readonly #sizes: Int32Array;
  /** For each such clue and each key: how many of those words have the key in the place being improved. */
  readonly #matches: Int32Array;
  readonly #gains: Float64Array;
  readonly #clues: Uint8Array;

  constructor({ length, places }: PackedWords, secrets: number) {
    this.#length = length;
    this.#keyCount = places.length;
    this.#keysAt = Array.from({ length }, (_, place) =>
      new Uint8Array(secrets).map((_, word) =>
        places.findIndex((ofKey?: Uint8Array) => (ofKey?.[word] ?? 0) & (1 << place)),
      ),
    );
    this.#sizes = new Int32Array(1 << length);
    this.#matches = new Int32Array(places.length << length);
    this.#gains = new Float64Array(places.length);
    this.#clues = new Uint8Array(secrets);
  }

  /** Changes `keys` until no one change would lower the sum of `costs`, by size, of the families that it leaves. */
  improve(keys: number[], words: readonly number[], costs: Float64Array): void {
    this.#clues.fill(0, 0, words.length);
    for (const [place, key] of keys.entries()) this.#toggle(place, key, words);
    for (let place = 0, unchanged = 0; unchanged < this.#length; place = (place + 1) % this.#length) {
      const key = keys[place] as number;
      this.#toggle(place, key, words);
      const best = this.#bestKey(place, key, words, costs);
      this.#toggle(place, best, words);
      unchanged = best === key ? unchanged + 1 : 1;
      keys[place] = best;
    }
  }

  /** Adds a letter of the guess to the words' clues, or takes it out again. */
  #toggle(place: number, key: number, words: readonly number[]): void {
    const keysHere = this.#keysAt[place] as Uint8Array;
    for (let at = 0; at < words.length; at++) {
      if (keysHere[words[at] as number] === key) (this.#clues[at] as number) ^= 1 << place;
    }
  }

  #bestKey(place: number, current: number, words: readonly number[], costs: Float64Array): number {
    const keysHere = this.#keysAt[place] as Uint8Array;
    const [clues, sizes, matches, gains] = [this.#clues, this.#sizes.fill(0), this.#matches, this.#gains.fill(0)];
    for (let at = 0; at < words.length; at++) {
      const clue = clues[at] as number;
      (sizes[clue] as number)++;
      (matches[clue * this.#keyCount + (keysHere[words[at] as number] as number)] as number)++;
    }
    for (let at = 0; at < words.length; at++) {
      const clue = clues[at] as number;
      const key = keysHere[words[at] as number] as number;
      const [size, matched] = [sizes[clue] as number, matches[clue * this.#keyCount + key] as number];
      matches[clue * this.#keyCount + key] = 0;
      (gains[key] as number) +=
        (costs[size] as number) - (costs[matched] as number) - (costs[size - matched] as number);
    }
    return gains.reduce((best, gain, key) => (gain > (gains[best] as number) + 1e-6 ? key : best), current);
  }
}

import { bitCount } from "../bit-count.ts";
import type { Limits } from "../search.ts";
import type { PackedWords } from "./packed-words.ts";

function mix(hash: number, value: number): number {
  const mixed = Math.imul(hash ^ value, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
}

/** A key that a guess must have in these places, as bits, and at least so many times in all. */
interface Demand {
  readonly key: number;
  readonly places: number;
  readonly count: number;
}

/** A guess made in hard mode. `secret` is any word that would have given it the feedback that it got. */
export class HardTurn implements Limits {
  readonly guess: number;
  readonly secret: number;
  readonly before: HardTurn | undefined;
  readonly #packed: PackedWords;

  constructor(packed: PackedWords, guess: number, secret: number, before: HardTurn | undefined) {
    this.#packed = packed;
    this.guess = guess;
    this.secret = secret;
    this.before = before;
  }

  /** What later guesses must hold, in order of key. The guess met all earlier demands, so these include them. */
  demands(): Demand[] {
    const { parts, partKeys, partPlaces, places, length } = this.#packed;
    const demands: Demand[] = [];
    for (let slot = this.guess * length; slot < (this.guess + 1) * length; slot++) {
      const part = parts[slot] as number;
      const key = partKeys[part] as number;
      const [inGuess, inSecret] = [partPlaces[part] as number, places[key]?.[this.secret] as number];
      const count = Math.min(bitCount(inGuess), bitCount(inSecret));
      if (count > 0) demands.push({ key, places: inGuess & inSecret, count });
    }
    return demands.sort((a, b) => a.key - b.key);
  }

  fingerprint(): number {
    // Approximate feedback gives approximate demands, so two turns count as equal only if their guesses were the same.
    if (!this.#packed.exact) return mix(this.before?.fingerprint() ?? 0, this.guess + 1);
    return this.demands().reduce((hash, { key, places, count }) => mix(hash, (key << 12) | (places << 4) | count), 0);
  }
}

/** Finds the guesses that hard mode leaves open, as far as the packed form can tell. */
export class OpenGuesses {
  readonly #packed: PackedWords;
  readonly #guesses: readonly number[];
  readonly #open = new Map<string, readonly number[]>();

  constructor(packed: PackedWords, guesses: readonly number[]) {
    this.#packed = packed;
    this.#guesses = guesses;
  }

  /** `tested` is how many guesses had to be looked at. */
  after(turn: HardTurn | undefined): { open: readonly number[]; tested: number } {
    const demands = turn?.demands() ?? [];
    if (demands.length === 0) return { open: this.#guesses, tested: 0 };
    const name = JSON.stringify(demands);
    const known = this.#open.get(name);
    if (known) return { open: known, tested: 0 };
    const before = this.after(turn?.before);
    const open = this.#meeting(demands, before.open);
    this.#open.set(name, open);
    return { open, tested: before.tested + before.open.length };
  }

  #meeting(demands: readonly Demand[], guesses: readonly number[]): number[] {
    const { parts, partKeys, partPlaces, length } = this.#packed;
    const meets = new Uint8Array(partKeys.length);
    for (const { key, places, count } of demands) {
      for (let part = 0; part < meets.length; part++) {
        const held = partPlaces[part] as number;
        if (partKeys[part] === key && (held & places) === places && bitCount(held) >= count) meets[part] = 1;
      }
    }
    // A guess has one part for each of its keys, so it cannot meet a demand twice.
    return guesses.filter((guess) => {
      let met = 0;
      for (let slot = guess * length; slot < (guess + 1) * length; slot++)
        met += meets[parts[slot] as number] as number;
      return met === demands.length;
    });
  }
}

// A crossword that is being built: where a word may go, and how good the result is.
import type { Random } from "../words/random.ts";
import { countLetters, type GridWord, type Spot } from "./grid-words.ts";

/** A crossing is worth this many squares of area. */
const CROSSING = 6;

export interface Draft {
  readonly spots: readonly Spot[];
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
  /** Lower for a smaller, squarer grid with more crossings. */
  readonly cost: number;
}

export class CrosswordGrid {
  /** Room for the words to run any way from the middle, so that nothing needs to look for an edge. */
  readonly side: number;
  /** How many squares have been looked at, which stands in for time. */
  work = 0;
  #spots: Spot[] = [];
  #squaresByKey: number[][] = [];
  #top = 0;
  #left = 0;
  #bottom = 0;
  #right = 0;
  #crossings = 0;
  readonly #keys: Uint16Array;
  /** The sum of the strides of the words on each square. */
  readonly #strides: Uint16Array;

  constructor(words: readonly GridWord[]) {
    this.side = 2 * countLetters(words) + 3;
    this.#keys = new Uint16Array(this.side * this.side);
    this.#strides = new Uint16Array(this.side * this.side);
  }

  /** Empties the grid, and puts back those of some words that are still joined to the first. */
  restart(spots: readonly Spot[]): void {
    for (const squares of this.#squaresByKey) {
      for (const square of squares ?? []) this.#keys[square] = this.#strides[square] = 0;
    }
    const middle = this.side >> 1;
    this.#top = this.#left = this.#bottom = this.#right = middle;
    this.#spots = [];
    this.#squaresByKey = [];
    this.#crossings = 0;

    const shift = middle * this.side + middle - (spots[0] as Spot).start;
    let waiting = spots.map(({ word, start, stride }) => ({ word, start: start + shift, stride }));
    this.#add(waiting.shift() as Spot);
    for (let before = -1; before !== waiting.length; ) {
      before = waiting.length;
      waiting = waiting.filter((spot) => !(this.#crossingsAt(spot.word, spot.start, spot.stride) && this.#add(spot)));
    }
  }

  has(word: GridWord): boolean {
    return this.#spots.some((spot) => spot.word === word);
  }

  /** Joins a word where it costs least, give or take `noise`. False if it can go nowhere. */
  join(word: GridWord, random: Random, noise: number): boolean {
    let best: Spot | undefined;
    let least = Infinity;
    for (let at = 0; at < word.keys.length; at++) {
      for (const square of this.#squaresByKey[word.keys[at] as number] ?? []) {
        const stride = this.side + 1 - (this.#strides[square] as number);
        const start = square - at * stride;
        const crossings = stride && this.#crossingsAt(word, start, stride);
        if (crossings === 0) continue;
        let cost = this.#costWith(start, start + (word.keys.length - 1) * stride, crossings);
        if (cost < least) cost += random.below(noise);
        if (cost >= least) continue;
        least = cost;
        best = { word, start, stride };
      }
    }
    return best !== undefined && this.#add(best);
  }

  draft(): Draft {
    const { start } = this.#spots[0] as Spot;
    const cost = this.#costWith(start, start, 0);
    return { spots: this.#spots, top: this.#top, left: this.#left, bottom: this.#bottom, right: this.#right, cost };
  }

  /** How many words this one would cross. It is 0 if it would clash with a word, or touch one without crossing it. */
  #crossingsAt({ keys }: GridWord, start: number, stride: number): number {
    const grid = this.#keys;
    const sideways = this.side + 1 - stride;
    this.work++;
    if (grid[start - stride] || grid[start + keys.length * stride]) return 0;
    let crossings = 0;
    for (let at = 0, square = start; at < keys.length; at++, square += stride) {
      this.work++;
      if (grid[square] === keys[at] && this.#strides[square] === sideways) crossings++;
      else if (grid[square] || grid[square - sideways] || grid[square + sideways]) return 0;
    }
    return crossings;
  }

  #costWith(first: number, last: number, crossings: number): number {
    const { side } = this;
    const height = Math.max(this.#bottom, Math.floor(last / side)) - Math.min(this.#top, Math.floor(first / side)) + 1;
    const width = Math.max(this.#right, last % side) - Math.min(this.#left, first % side) + 1;
    return width * height + ((width - height) * (width - height)) / 2 - CROSSING * (this.#crossings + crossings);
  }

  #add(spot: Spot): true {
    const { word, start, stride } = spot;
    let square = start - stride;
    for (const key of word.keys) {
      square += stride;
      if (this.#keys[square]) this.#crossings++;
      else if (this.#squaresByKey[key]) this.#squaresByKey[key].push(square);
      else this.#squaresByKey[key] = [square];
      this.#keys[square] = key;
      (this.#strides[square] as number) += stride;
    }
    this.work += 4 * word.keys.length;
    this.#top = Math.min(this.#top, Math.floor(start / this.side));
    this.#left = Math.min(this.#left, start % this.side);
    this.#bottom = Math.max(this.#bottom, Math.floor(square / this.side));
    this.#right = Math.max(this.#right, square % this.side);
    this.#spots.push(spot);
    return true;
  }
}

// A word search that is being built: what is on each square, and whether it spells something that it must not.
import type { Spot } from "./grid-words.ts";
import { STEPS, type Step } from "./layout.ts";

/** Words as a tree of their keys. Key 0 marks the end of a word. */
export type KeyTree = (KeyTree | undefined)[];

export function treeOf(words: readonly (readonly number[])[]): KeyTree {
  const root: KeyTree = [];
  for (const keys of words) {
    let node = root;
    for (const key of keys) {
      node[key] ??= [];
      node = node[key];
    }
    node[0] = [];
  }
  return root;
}

export function squaresAt({ word, start, stride }: Spot): number[] {
  return word.keys.map((_, at) => start + at * stride);
}

export class SearchGrid {
  /** Each row ends with a square that stays empty, so that no run goes on into the next row. */
  readonly rowLength: number;
  /** Every square that is to hold a letter. */
  readonly squares: readonly number[];
  readonly letters: string[];
  /** The words on each square. */
  readonly spotsOn: Spot[][];
  /** How many squares have been looked at, which stands in for time. */
  work = 0;
  readonly #keys: Uint16Array;
  readonly #strides: readonly number[];
  readonly #forbidden: KeyTree;

  constructor(
    readonly width: number,
    readonly height: number,
    forbidden: KeyTree,
  ) {
    this.rowLength = width + 1;
    // An empty row above and below keeps every neighbour of a square inside the arrays.
    const length = (height + 2) * this.rowLength + 1;
    this.squares = Array.from({ length: width * height }, (_, at) => this.squareAt(Math.floor(at / width), at % width));
    this.letters = Array.from({ length }, () => "");
    this.spotsOn = Array.from({ length }, () => []);
    this.#keys = new Uint16Array(length);
    this.#strides = STEPS.hard.map((step) => this.strideOf(step));
    this.#forbidden = forbidden;
  }

  squareAt(row: number, column: number): number {
    return (row + 1) * this.rowLength + column + 1;
  }

  strideOf([rows, columns]: Step): number {
    return rows * this.rowLength + columns;
  }

  write(square: number, letter = "", key = 0): void {
    this.letters[square] = letter;
    this.#keys[square] = key;
  }

  add(spot: Spot): void {
    squaresAt(spot).forEach((square, at) => {
      this.write(square, spot.word.letters[at], spot.word.keys[at]);
      this.spotsOn[square]?.push(spot);
    });
  }

  remove(spot: Spot): void {
    for (const square of squaresAt(spot)) {
      const others = (this.spotsOn[square] as Spot[]).filter((other) => other !== spot);
      this.spotsOn[square] = others;
      if (others.length === 0) this.write(square);
    }
  }

  /** Whether a forbidden word runs through a square, other than wholly inside one of the list's words. */
  isSpoilt(square: number): boolean {
    const keys = this.#keys;
    for (const stride of this.#strides) {
      for (let first = square, back = 0; keys[first]; first -= stride, back++) {
        let node: KeyTree | undefined = this.#forbidden;
        for (let last = first, at = 0; node && keys[last]; last += stride, at++) {
          this.work++;
          node = node[keys[last] as number];
          if (node?.[0] && at >= back && !this.spotsOn[first]?.some((spot) => this.spotsOn[last]?.includes(spot)))
            return true;
        }
      }
    }
    return false;
  }
}

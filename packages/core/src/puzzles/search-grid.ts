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

export interface SearchGrid {
  readonly width: number;
  readonly height: number;
  /** The letter on each square, or an empty text. A border of empty squares ends every run. */
  readonly letters: readonly string[];
  /** The words on each square. */
  readonly spotsOn: readonly (readonly Spot[])[];
  /** Every square inside the border, row by row. */
  readonly squares: readonly number[];
  squareAt(row: number, column: number): number;
  strideOf(step: Step): number;
  /** With no letter, it empties the square. */
  write(square: number, letter?: string, key?: number): void;
  add(spot: Spot): void;
  remove(spot: Spot): void;
  /** Whether a forbidden word runs through a square, other than wholly inside one of the list's words. */
  isSpoilt(square: number): boolean;
  /** How many squares `isSpoilt` has looked at, which stands in for time. */
  work(): number;
}

export function makeSearchGrid(width: number, height: number, forbidden: KeyTree): SearchGrid {
  const strideOf = ([rows, columns]: Step): number => rows * (width + 1) + columns;
  const squareAt = (row: number, column: number): number => (row + 1) * (width + 1) + column + 1;
  const strides = STEPS.hard.map(strideOf);
  const keyOn = new Uint16Array(squareAt(height + 1, 0));
  const letters = Array.from(keyOn, () => "");
  const spotsOn = Array.from(keyOn, (): Spot[] => []);
  const squares = Array.from({ length: width * height }, (_, at) => squareAt(Math.floor(at / width), at % width));
  let work = 0;

  function write(square: number, letter = "", key = 0): void {
    letters[square] = letter;
    keyOn[square] = key;
  }

  function add(spot: Spot): void {
    squaresAt(spot).forEach((square, at) => {
      write(square, spot.word.letters[at], spot.word.keys[at]);
      spotsOn[square]?.push(spot);
    });
  }

  function remove(spot: Spot): void {
    for (const square of squaresAt(spot)) {
      spotsOn[square] = (spotsOn[square] as Spot[]).filter((other) => other !== spot);
      if (spotsOn[square].length === 0) write(square);
    }
  }

  function isSpoilt(square: number): boolean {
    for (const stride of strides) {
      for (let first = square, back = 0; keyOn[first]; first -= stride, back++) {
        let node: KeyTree | undefined = forbidden;
        for (let last = first, at = 0; node && keyOn[last]; last += stride, at++) {
          work++;
          node = node[keyOn[last] as number];
          if (at >= back && node?.[0] && !isOneWord(first, last)) return true;
        }
      }
    }
    return false;
  }

  function isOneWord(first: number, last: number): boolean | undefined {
    return spotsOn[first]?.some((spot) => spotsOn[last]?.includes(spot));
  }

  return {
    width,
    height,
    letters,
    spotsOn,
    squares,
    squareAt,
    strideOf,
    write,
    add,
    remove,
    isSpoilt,
    work: () => work,
  };
}

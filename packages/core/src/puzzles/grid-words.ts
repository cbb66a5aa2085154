// A list's words, in the form that both layouts search with.
import { readWords, type Words } from "../lists/word-input.ts";
import type { Language } from "../words/language.ts";
import { lettersOf, MAX_GRID_LETTERS, MAX_GRID_WORDS, type Placement } from "./layout.ts";

export interface GridWord {
  readonly word: string;
  readonly letters: readonly string[];
  /** A number from 1 for each letter. Letters that are the same in the language have the same number. */
  readonly keys: readonly number[];
}

export interface GridWords {
  /** The words whose length suits a grid. */
  readonly usable: readonly GridWord[];
  /** The number of a letter. One that the list lacks gets the next number. */
  numberOf(letter: string): number;
  /** The list's words that are not among some entries, in the list's order. */
  missingFrom(entries: readonly Placement[]): string[];
}

/** `keyOf` says which letters count as the same, if not those of the language's rule. */
export function readGridWords(given: Words, language: Language, keyOf: Language["keyOf"] = language.keyOf): GridWords {
  const { words } = readWords(given, language);
  if (words.length > MAX_GRID_WORDS) {
    throw new RangeError(
      `A grid holds at most ${MAX_GRID_WORDS} words, and this list has ${words.length}. Split it into several puzzles.`,
    );
  }
  const numbers = new Map<string, number>();

  function numberOf(letter: string): number {
    const key = keyOf(letter);
    return numbers.get(key) ?? numbers.set(key, numbers.size + 1).size;
  }

  return {
    usable: words.flatMap((word) => {
      const letters = lettersOf(word, language);
      const suits = letters.length > 1 && letters.length <= MAX_GRID_LETTERS;
      return suits ? [{ word, letters, keys: letters.map(numberOf) }] : [];
    }),
    numberOf,
    missingFrom: (entries) => words.filter((word) => !entries.some((entry) => entry.word === word)),
  };
}

export function countLetters(words: readonly GridWord[]): number {
  return words.reduce((sum, { keys }) => sum + keys.length, 0);
}

/** A word in a grid whose squares are numbered row by row. */
export interface Spot {
  readonly word: GridWord;
  /** The square of its first letter. */
  readonly start: number;
  /** What to add to a square to reach the next letter's. */
  readonly stride: number;
}

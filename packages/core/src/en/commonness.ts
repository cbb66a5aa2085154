import four from "./data/commonness/4.txt?raw";
import five from "./data/commonness/5.txt?raw";
import six from "./data/commonness/6.txt?raw";
import seven from "./data/commonness/7.txt?raw";
import eight from "./data/commonness/8.txt?raw";
import { englishDictionary } from "./dictionary.ts";
import { commonnessOf, RAREST_GRADE } from "./grades.ts";
import { lines } from "./lines.ts";

/** A grade for each word of the dictionary, in its order. */
const TEXTS: Record<number, string> = { 4: four, 5: five, 6: six, 7: seven, 8: eight };
const grades: Record<number, ReadonlyMap<string, string | undefined>> = {};

/**
 * How likely a puzzle's setter is to choose a word, given in either case, relative to other words: 1 for an everyday
 * word, and less for a rare or inflected one. It is always above 0. A word outside the dictionary gets the least value.
 * @example
 * const likeliestFirst = ["crake", "crabs", "crane"].sort((a, b) => englishCommonness(b) - englishCommonness(a));
 * likeliestFirst[0]; // "crane"
 */
export function englishCommonness(word: string): number {
  const key = word.trim().toLowerCase();
  return commonnessOf(gradesOfLength(key.length)?.get(key) ?? RAREST_GRADE);
}

function gradesOfLength(length: number): ReadonlyMap<string, string | undefined> | undefined {
  const text = TEXTS[length];
  if (text !== undefined && grades[length] === undefined) {
    const letters = lines(text).join("");
    grades[length] = new Map(englishDictionary(length).map((word, at) => [word, letters[at]]));
  }
  return grades[length];
}

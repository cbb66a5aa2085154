// What a crossword prints beside each clue.
import { type LanguageOptions, languageOf } from "../words/language.ts";
import { lettersOf, type Square } from "./layout.ts";

/**
 * Gives each entry the number of its first square, counted in reading order.
 * @example
 * const [{ number }] = numberEntries([{ word: "otter", row: 0, column: 0, step: [0, 1] }]);
 * number; // 1
 */
export function numberEntries<Entry extends Square>(
  entries: readonly Entry[],
): (Entry & { readonly number: number })[] {
  const nameOf = ({ row, column }: Square): string => `${row} ${column}`;
  const starts = [...new Set(entries.toSorted((a, b) => a.row - b.row || a.column - b.column).map(nameOf))];
  return entries.map((entry) => ({ ...entry, number: starts.indexOf(nameOf(entry)) + 1 }));
}

/**
 * How many letters each part of a word has, with a comma for each space.
 * @example
 * lengthsOf("ice cream"); // "3,5"
 * lengthsOf("yo-yo"); // "2-2"
 */
export function lengthsOf(word: string, options: LanguageOptions = {}): string {
  const language = languageOf(options);
  return word.replace(/[^ -]+/g, (part) => String(lettersOf(part, language).length)).replaceAll(" ", ",");
}

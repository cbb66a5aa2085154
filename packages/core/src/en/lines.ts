import type { WordEntry } from "../words/word-entry.ts";

export function lines(text: string): string[] {
  return text.trimEnd().split("\n");
}

/**
 * Sorted words of one length, each without the letters that it shares with the one before: `aback`, `ft` and `se` are
 * aback, abaft and abase. That spares a page a third of a dictionary's download. Frozen, because every caller shares it.
 */
export function parseWords(text: string): readonly string[] {
  let word = "";
  const words = lines(text).map((ending) => {
    word = word.slice(0, -ending.length) + ending;
    return word;
  });
  return Object.freeze(words);
}

/** Lines of `word: clue` and `#` comments, frozen because every caller shares the list. */
export function parseEntries(text: string): readonly WordEntry[] {
  const entries = lines(text)
    .filter((line) => !line.startsWith("#"))
    .map((line) => {
      const colon = line.indexOf(": ");
      return Object.freeze({ word: line.slice(0, colon), clue: line.slice(colon + 2) });
    });
  return Object.freeze(entries);
}

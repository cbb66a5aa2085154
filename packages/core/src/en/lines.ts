import type { WordEntry } from "../words/word-entry.ts";

export function lines(text: string): string[] {
  return text.trimEnd().split("\n");
}

/** One word a line, frozen because every caller shares the list. */
export function parseWords(text: string): readonly string[] {
  return Object.freeze(lines(text));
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

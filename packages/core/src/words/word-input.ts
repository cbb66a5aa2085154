import type { Language } from "./language.ts";
import { requireWord, type WordEntry } from "./word-entry.ts";
import type { WordList } from "./word-list.ts";

/** Words in any of the library's forms: strings, entries with clues, or a parsed list. */
export type Words = WordList | readonly (string | WordEntry)[];

/** The words, checked and without duplicates, and their clues. Throws if one of them is no word. */
export function readWords(given: Words, language: Language): Pick<WordList, "words" | "clues"> {
  // A parsed list is checked already, and checking a large one twice would be felt at start-up.
  if (typeof given === "object" && given !== null && "clues" in given) return given;
  if (typeof given !== "object" || given === null || !(Symbol.iterator in given)) {
    throw new TypeError("Give words as a list of strings or entries, or as a parsed word list.");
  }
  const words = new Set<string>();
  const clues = new Map<string, string>();
  for (const entry of given) {
    const word = requireWord(typeof entry === "string" ? entry : entry?.word, language);
    words.add(word);
    if (typeof entry !== "string" && entry.clue) clues.set(word, entry.clue);
  }
  return { words: [...words], clues };
}

/** The words that count as guesses: all of them, or a function that gives those of one length. */
export type Dictionary = readonly string[] | ((length: number) => readonly string[]);

/** A list may have words of other lengths too. */
export function wordsOfDictionary(dictionary: Dictionary, length: number): readonly string[] {
  const words = typeof dictionary === "function" ? dictionary(length) : dictionary;
  if (Array.isArray(words)) return words;
  throw new TypeError("A dictionary is a list of strings, or a function that gives one for a length.");
}

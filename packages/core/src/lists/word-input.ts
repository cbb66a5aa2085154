import type { Language } from "../words/language.ts";
import { withoutUndefined } from "../words/without-undefined.ts";
import { asWritten, requireList, requireWord, type WordEntry } from "../words/word-entry.ts";
import type { WordList } from "./word-list.ts";

/** Words in any of the library's forms: strings, entries with clues, or a parsed list. */
export type Words = WordList | readonly (string | WordEntry)[];

/** A list's words, and all that it says of each. */
export type ListedWords = Pick<WordList, "words" | "clues" | "written" | "sentences" | "spellings">;

export function isWordList(given: WordList | Iterable<unknown>): given is WordList {
  return typeof given === "object" && given !== null && "clues" in given;
}

/** The words, checked and without duplicates, and what goes with them. Throws if one of them is no word. */
export function readWords(given: Words, language: Language): ListedWords {
  // A parsed list is checked already, and checking a large one twice would be felt at start-up.
  if (isWordList(given)) return given;
  if (typeof given !== "object" || given === null || !(Symbol.iterator in given)) {
    throw new TypeError("Give words as a list of strings or entries, or as a parsed word list.");
  }
  const words = new Set<string>();
  const [clues, written] = [new Map<string, string>(), new Map<string, string>()];
  const [sentences, spellings] = [new Map<string, string>(), new Map<string, readonly string[]>()];
  for (const entry of given) {
    const text = typeof entry === "string" ? entry : entry?.word;
    const word = requireWord(text, language);
    const capitals = asWritten(text, word, language);
    if (capitals && !words.has(word)) written.set(word, capitals);
    words.add(word);
    if (typeof entry === "string") continue;
    if (entry.clue) clues.set(word, entry.clue);
    if (entry.sentence) sentences.set(word, entry.sentence);
    for (const other of requireList(entry.spellings ?? [])) requireWord(other, language);
    if (entry.spellings?.length) spellings.set(word, entry.spellings);
  }
  return { words: [...words], clues, written, sentences, spellings };
}

/**
 * A list's words as entries: each as it was written, with its clue, its sentence and its other spellings.
 * @example
 * entriesOf(parseWordList("Igel: hedgehog")); // [{ word: "Igel", clue: "hedgehog" }]
 */
export function entriesOf({ words, written, clues, sentences, spellings }: ListedWords): WordEntry[] {
  return words.map((word) =>
    withoutUndefined({
      word: written?.get(word) ?? word,
      clue: clues.get(word),
      sentence: sentences?.get(word),
      spellings: spellings?.get(word),
    }),
  );
}

/** The words that count as guesses: all of them, or a function that gives those of one length, if it has any. */
export type Dictionary = readonly string[] | ((length: number) => readonly string[] | undefined);

/** The dictionary's words for a length. A dictionary that is a plain list is returned whole, with its other lengths. */
export function wordsOfDictionary(dictionary: Dictionary | undefined, length: number): readonly string[] | undefined {
  const words = typeof dictionary === "function" ? dictionary(length) : dictionary;
  if (words === undefined || (Array.isArray(words) && typeof (words[0] ?? "") === "string")) return words;
  throw new TypeError("A dictionary is a list of strings, or a function that gives one for a length.");
}

/** A list of at most this many words is played through once, and the series then ends. */
export const MAX_SPELLING_LIST = 100;

import type { WordEntry } from "../../words/word-entry.ts";
import definitions from "../data/definitions/4.txt?raw";
import guesses from "../data/dictionary/4.txt?raw";
import { parseEntries, parseWords } from "../lines.ts";

/**
 * The four-letter entries of `englishWords()`, for a page that should load no words of another length.
 * @example
 * import { words } from "@wordgames/core/en/4";
 * const secret = new WordGenerator(words.map((entry) => entry.word)).getWord();
 */
export const words: readonly WordEntry[] = /* @__PURE__ */ parseEntries(definitions);

/**
 * The four-letter words that count as a guess: the same list as `englishDictionary(4)`.
 * @example
 * import { dictionary } from "@wordgames/core/en/4";
 * dictionary.includes("cats"); // true
 */
export const dictionary: readonly string[] = /* @__PURE__ */ parseWords(guesses);

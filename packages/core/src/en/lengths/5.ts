import type { WordEntry } from "../../words/word-entry.ts";
import definitions from "../data/definitions/5.txt?raw";
import guesses from "../data/dictionary/5.txt?raw";
import { parseEntries, parseWords } from "../lines.ts";

/**
 * The five-letter entries of `englishWords()`, for a page that should load no words of another length.
 * @example
 * import { words } from "@wordgames/core/en/5";
 * const secret = new WordGenerator(words.map((entry) => entry.word)).getWord();
 */
export const words: readonly WordEntry[] = /* @__PURE__ */ parseEntries(definitions);

/**
 * The five-letter words that count as a guess: the same list as `englishDictionary(5)`.
 * @example
 * import { dictionary } from "@wordgames/core/en/5";
 * dictionary.includes("foxes"); // true
 */
export const dictionary: readonly string[] = /* @__PURE__ */ parseWords(guesses);

import { surveyPlainText } from "./plain-text.ts";
import { type WordList, WordListBuilder, type WordListOptions } from "./word-list.ts";

/**
 * Reads a list of words from plain text. Bare words split at whitespace. A numbered or bulleted item, or one between
 * commas, stays whole, and a word may have its clue after it. Headings make groups. A title, and every entry that cannot
 * be played, is listed in `skipped`. No text makes it throw, but a malformed `lang` is a RangeError.
 *
 * @example
 * const { words, clues } = parseWordList("1. otter - floats on its back\n2. water vole");
 * words; // ["otter", "water vole"]
 * clues.get("otter"); // "floats on its back"
 */
export function parseWordList(text: string, options: WordListOptions = {}): WordList {
  if (typeof text !== "string") throw new TypeError("A word list must be a string.");
  const list = new WordListBuilder(options);
  surveyPlainText(text, options).readInto(list);
  return list.build();
}

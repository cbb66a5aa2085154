import four from "./data/dictionary/4.txt?raw";
import five from "./data/dictionary/5.txt?raw";
import six from "./data/dictionary/6.txt?raw";
import seven from "./data/dictionary/7.txt?raw";
import eight from "./data/dictionary/8.txt?raw";
import { parseWords } from "./lines.ts";

const TEXTS: Record<number, string> = { 4: four, 5: five, 6: six, 7: seven, 8: eight };
const parsed: Record<number, readonly string[]> = {};

/**
 * The words of one length that count as a guess, in alphabetical order, with inflections and both British and American
 * spellings. It covers 4 to 8 letters, and is empty for any other length. It leaves out slurs and obscenities, but is
 * not otherwise checked for a classroom, so deal secrets from `englishWords` instead.
 */
export function englishDictionary(length: number): readonly string[] {
  const text = Number.isInteger(length) ? TEXTS[length] : undefined;
  if (text === undefined) return [];
  parsed[length] ??= parseWords(text);
  return parsed[length];
}

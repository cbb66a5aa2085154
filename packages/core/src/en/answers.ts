import type { WordEntry } from "../words/word-entry.ts";
import easy from "./data/answers/easy.txt?raw";
import hard from "./data/answers/hard.txt?raw";
import normal from "./data/answers/normal.txt?raw";
import definitions from "./data/definitions.txt?raw";
import { lines } from "./lines.ts";

/** How common the bundled words are. `normal` includes `easy`; `hard` has only the less common words. */
export type Level = "easy" | "normal" | "hard";

/** Every level, from the most common words to the least. */
export const LEVELS: readonly Level[] = /* @__PURE__ */ Object.freeze(["easy", "normal", "hard"] as const);

const ANSWERS: Record<Level, string> = { easy, normal, hard };
const parsed = new Map<Level, readonly WordEntry[]>();

/**
 * The bundled answers of a level in alphabetical order: 4 to 10 letters, a to z, each with its definition as its clue.
 * @throws RangeError for an unknown level.
 */
export function englishWords(level: Level = "normal"): readonly WordEntry[] {
  const words = parsed.get(level) ?? Object.freeze(withDefinitions(englishAnswers(level)));
  parsed.set(level, words);
  return words;
}

/** The words alone, for a start-up that has no time to look up every definition. */
export function englishAnswers(level: Level = "normal"): readonly string[] {
  if (!LEVELS.includes(level)) throw new RangeError(`The level must be easy, normal or hard, not "${level}".`);
  return lines(ANSWERS[level]);
}

/** The short definition of a bundled answer of any level, given in either case; `undefined` for any other word. */
export function defineEnglishWord(word: string): string | undefined {
  const key = word.trim().toLowerCase();
  const start = /^[a-z]+$/.test(key) ? findLine(key, 0) : -1;
  return start < 0 ? undefined : definitionAt(start, key);
}

// The definitions are in the same order as the words, so one pass finds them all, with no index to build.
function withDefinitions(words: readonly string[]): WordEntry[] {
  let start = 0;
  return words.map((word) => {
    start = findLine(word, start);
    return Object.freeze({ word, clue: definitionAt(start, word) });
  });
}

function findLine(word: string, from: number): number {
  return definitions.indexOf(`\n${word}: `, from);
}

function definitionAt(lineStart: number, word: string): string {
  const start = lineStart + word.length + "\n: ".length;
  return definitions.slice(start, definitions.indexOf("\n", start));
}

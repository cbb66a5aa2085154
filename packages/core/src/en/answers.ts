import type { Level } from "../packs/word-pack.ts";
import type { WordEntry } from "../words/word-entry.ts";
import easy from "./data/answers/easy.txt?raw";
import hard from "./data/answers/hard.txt?raw";
import normal from "./data/answers/normal.txt?raw";
import four from "./data/definitions/4.txt?raw";
import five from "./data/definitions/5.txt?raw";
import six from "./data/definitions/6.txt?raw";
import seven from "./data/definitions/7.txt?raw";
import eight from "./data/definitions/8.txt?raw";
import other from "./data/definitions/other.txt?raw";
import { lines, parseEntries } from "./lines.ts";

/** Every level, from the most common words to the least. */
export const LEVELS: readonly Level[] = /* @__PURE__ */ Object.freeze(["easy", "normal", "hard"] as const);

const ANSWERS: Record<Level, string> = { easy, normal, hard };
/** Split by length so that each module in `lengths/` loads only the normal answers of its own length. */
const DEFINITIONS = [four, five, six, seven, eight, other];
/** This many searches of the text take about as long as parsing it. */
const MOST_SEARCHES = 50;
let searches = 0;
let entries: Map<string, WordEntry> | undefined;
const parsed = new Map<Level, readonly WordEntry[]>();

/**
 * The bundled answers of a level in alphabetical order: 4 to 10 letters, a to z, each with its definition as its clue.
 * @throws RangeError for an unknown level.
 * @example
 * new Series({ game: "hangman", words: englishWords("easy") });
 */
export function englishWords(level: Level = "normal"): readonly WordEntry[] {
  const words = parsed.get(level) ?? Object.freeze(withDefinitions(englishAnswers(level)));
  parsed.set(level, words);
  return words;
}

/**
 * The words of `englishWords(level)` without their clues. It reads no definitions, so it suits a quick start-up;
 * `defineEnglishWord` finds one when it is wanted.
 * @throws RangeError for an unknown level.
 * @example
 * englishAnswers("easy").slice(0, 3); // ["ability", "able", "abroad"]
 */
export function englishAnswers(level: Level = "normal"): readonly string[] {
  if (!LEVELS.includes(level)) throw new RangeError(`The level must be easy, normal or hard, not "${level}".`);
  return lines(ANSWERS[level]);
}

/** The short definition of a bundled answer of any level, given in either case; `undefined` for any other word. */
export function defineEnglishWord(word: string): string | undefined {
  const key = word.trim().toLowerCase();
  if (!/^[a-z]+$/.test(key)) return undefined;
  // Most games look up a word or two, but a crossword asks about every word of its list.
  if (entries || ++searches > MOST_SEARCHES) return allEntries().get(key)?.clue;
  const heading = `\n${key}: `;
  for (const text of DEFINITIONS) {
    const start = text.indexOf(heading);
    if (start >= 0) return text.slice(start + heading.length, text.indexOf("\n", start + 1));
  }
  return undefined;
}

function allEntries(): Map<string, WordEntry> {
  entries ??= new Map(DEFINITIONS.flatMap(parseEntries).map((entry) => [entry.word, entry]));
  return entries;
}

function withDefinitions(words: readonly string[]): WordEntry[] {
  return words.flatMap((word) => allEntries().get(word) ?? []);
}

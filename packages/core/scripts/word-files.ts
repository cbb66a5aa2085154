import type { WordSources } from "./word-sources.ts";

const LEVELS = ["easy", "normal", "hard"];
/** A hint may come from the dictionary, so these are not even guesses. */
const NEVER_SHOWN = ["slur", "obscene"];
const REASONS = [...NEVER_SHOWN, "adult", "violent", "drugs", "insult", "rude-sense"];
const DICTIONARY_LENGTHS = [4, 5, 6, 7, 8];

/** The text of each generated file, by its path in the data folder. */
export function makeWordFiles(sources: WordSources): Map<string, string> {
  checkLabels(sources);
  const answers = [...sources.definitions.keys()].filter((word) => !sources.exclusions.has(word));
  const answersAt = (...levels: string[]) => answers.filter((word) => levels.includes(levelOf(word, sources)));
  const guesses = [...new Set([...sources.sizes.keys(), ...sources.dialectSpellings, ...sources.themeWords])].filter(
    (word) => /^[a-z]+$/.test(word) && !NEVER_SHOWN.includes(sources.exclusions.get(word) ?? ""),
  );
  const definitions = [...sources.definitions].map(([word, definition]) => `${word}: ${definition}`);
  return new Map([
    [
      "definitions.txt",
      `# Model-written. A word is an answer if it is defined here and not excluded.\n${list(definitions)}`,
    ],
    ["answers/easy.txt", list(answersAt("easy"))],
    ["answers/normal.txt", list(answersAt("easy", "normal"))],
    ["answers/hard.txt", list(answersAt("hard"))],
    ...DICTIONARY_LENGTHS.map(
      (length) => [`dictionary/${length}.txt`, list(guesses.filter((word) => word.length === length))] as const,
    ),
  ]);
}

function checkLabels({ levels, definitions, exclusions }: WordSources): void {
  for (const [word, reason] of exclusions) {
    if (!REASONS.includes(reason)) throw new Error(`exclusions.txt: "${word}" has the unknown reason "${reason}"`);
  }
  for (const [word, level] of levels) {
    if (!LEVELS.includes(level)) throw new Error(`levels.txt: "${word}" has the unknown level "${level}"`);
    if (!definitions.has(word)) throw new Error(`levels.txt: "${word}" has no definition`);
  }
}

function levelOf(word: string, { sizes, levels }: WordSources): string {
  const size = sizes.get(word);
  if (size === undefined)
    throw new Error(`definitions.txt: "${word}" is not in SCOWL, or its spelling varies by dialect`);
  if (word.length < 4 || word.length > 10) throw new Error(`definitions.txt: "${word}" must have 4 to 10 letters`);
  return levels.get(word) ?? (size <= 20 ? "easy" : size <= 35 ? "normal" : "hard");
}

/** One item a line, in the order of the words, which the lookup of definitions relies on. */
function list(lines: readonly string[]): string {
  return `${lines.toSorted().join("\n")}\n`;
}

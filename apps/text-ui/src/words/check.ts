import type { WordListOptions } from "@wordgames/core";
import { GAMES, groupBy, languageFor, plural, printable, whyUnsuitable } from "@wordgames/core/internal";
import { readWordFile, type WordFile } from "@wordgames/node";
import { print } from "../screen/output.ts";

interface Summary {
  /** From the shortest. A length counts letters only. */
  readonly lengths: readonly { readonly letters: number; readonly words: readonly string[] }[];
  /** How many words each game can deal. */
  readonly games: Readonly<Record<string, number>>;
}

/** A longer list shows only the first few words of each length. */
const MOST_WORDS_IN_FULL = 200;
const SAMPLE_WORDS = 5;
const WIDTH = 80;

/** `wordgames words check`: how a file was read, and what was left out. */
export async function runWordsCheck(
  path: string,
  options: WordListOptions & { readonly json?: boolean },
): Promise<void> {
  const file = await readWordFile(path, options);
  const summary = summarise(file);
  print([options.json ? jsonReport(file, summary) : textReport(path, file, summary)]);
}

function summarise({ words, lang }: WordFile): Summary {
  const language = languageFor(lang);
  const byLength = groupBy(words, (word) => language.count(word.replace(/[ '-]/g, "")));
  const games = Object.values(GAMES).map((game) => [
    game.name,
    words.reduce((count, word) => count + Number(whyUnsuitable(word, game, {}, language) === undefined), 0),
  ]);
  return {
    lengths: [...byLength].sort(([a], [b]) => a - b).map(([letters, group]) => ({ letters, words: group })),
    games: Object.fromEntries(games),
  };
}

function jsonReport(file: WordFile, { lengths, games }: Summary): string {
  const { format, encoding, columns, lang, skipped } = file;
  return JSON.stringify({
    format,
    encoding,
    columns,
    lang,
    words: file.words.map((word) => ({ word, clue: file.clues.get(word) })),
    skipped,
    lengths: Object.fromEntries(lengths.map(({ letters, words }) => [letters, words.length])),
    games,
    notes: [...file.notes, ...file.details],
  });
}

function textReport(path: string, file: WordFile, summary: Summary): string {
  const { columns, words, clues, skipped } = file;
  const clueColumn = columns?.clue === undefined ? "no clues" : `clues: ${columns.clue}`;
  const choices = [
    `File      ${printable(path)}`,
    `Format    ${file.format}`,
    `Encoding  ${file.encoding}`,
    ...(columns ? [`Columns   words: ${columns.word}; ${clueColumn}`] : []),
    `Language  ${file.lang} (change it with --lang)`,
  ];
  const withClues = clues.size > 0 ? `, ${plural(clues.size, "with a clue", "with clues")}` : "";
  const skips = skipped.map(({ line, text, reason }) => `line ${line}: "${text}" (${reason})`);
  const notes = [...file.notes, ...file.details];
  return [
    choices.join("\n"),
    section(`${plural(words.length, "word")}${withClues}`, lengthLines(summary, words.length <= MOST_WORDS_IN_FULL)),
    section("Games", gameLines(summary)),
    skips.length > 0 ? section(`Skipped ${plural(skips.length, "entry", "entries")}`, skips) : "Nothing was skipped.",
    ...(notes.length > 0 ? [section("Notes", notes)] : []),
  ].join("\n\n");
}

function section(heading: string, lines: readonly string[]): string {
  return `${heading}\n  ${lines.join("\n  ")}`;
}

function lengthLines({ lengths }: Summary, inFull: boolean): string[] {
  const labels = lengths.map(
    ({ letters, words }) => [plural(letters, "letter"), plural(words.length, "word")] as const,
  );
  const countWidth = Math.max(...labels.map(([, count]) => count.length));
  return lengths.flatMap(({ words }, at) => {
    const [length = "", count = ""] = labels[at] ?? [];
    const label = `${length.padEnd(12)}${count.padEnd(countWidth)}  `;
    const shown = inFull || words.length <= SAMPLE_WORDS ? words : [...words.slice(0, SAMPLE_WORDS), "..."];
    return commaLines(shown, WIDTH - label.length - 3).map(
      (line, row) => (row === 0 ? label : " ".repeat(label.length)) + line,
    );
  });
}

function commaLines(words: readonly string[], width: number): string[] {
  const lines: string[] = [];
  let line = "";
  for (const word of words) {
    if (line !== "" && line.length + word.length + 2 > width) {
      lines.push(`${line},`);
      line = word;
    } else line = line === "" ? word : `${line}, ${word}`;
  }
  return [...lines, line];
}

function gameLines({ games }: Summary): string[] {
  return Object.values(GAMES).map(({ name, title, grid }) => {
    const range = grid && `${grid.min} to ${grid.max}`;
    const lengths = grid?.usual ? `${grid.usual} letters, or ${range} with --length` : `${range} letters`;
    const takes = grid ? ` (single words of ${lengths})` : "";
    return `${title.padEnd(12)}${plural(games[name] ?? 0, "word")}${takes}`;
  });
}

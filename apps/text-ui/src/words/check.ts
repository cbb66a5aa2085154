import { bundledGames, gameText, suitableWords, type WordGroup } from "@wordgames/core";
import { plural } from "@wordgames/core/messages";
import { languageFor, printable } from "@wordgames/core/words";
import { displayWidth, type FileChoices, readWordFile, type WordFile } from "@wordgames/node";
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
const SAMPLE_CLUES = 3;
const WIDTH = 80;
/** What a word holds besides its letters: spaces, hyphens and the like. */
const SEPARATORS = /[\p{P}\s]/gu;

/** `wordgames words check`: how a file was read, and what was left out. */
export async function runWordsCheck(
  path: string,
  options: FileChoices & { readonly lang?: string; readonly json?: boolean },
): Promise<void> {
  const file = await readWordFile(path, options);
  const summary = summarise(file);
  print([options.json ? jsonReport(file, summary) : textReport(path, file, summary)]);
}

function summarise(file: WordFile): Summary {
  const { words, lang } = file;
  const language = languageFor(lang);
  const byLength = new Map<number, string[]>();
  for (const word of words) {
    const letters = language.count(word.replace(SEPARATORS, ""));
    if (!byLength.has(letters)) byLength.set(letters, []);
    byLength.get(letters)?.push(word);
  }
  const games = bundledGames.map((game) => [game.name, suitableWords(game, file, { lang }).length]);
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
    groups: file.groups ?? [],
    rewritten: file.rewritten ?? [],
    skipped,
    lengths: Object.fromEntries(lengths.map(({ letters, words }) => [letters, words.length])),
    games,
    notes: [...file.notes, ...file.details],
  });
}

function textReport(path: string, file: WordFile, summary: Summary): string {
  const { columns, words, clues, skipped, groups = [], rewritten = [] } = file;
  const inFull = words.length <= MOST_WORDS_IN_FULL;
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
  const forms = rewritten.map(({ line, text, words }) => `line ${line}: "${text}" gives ${words.join(", ")}`);
  const notes = [...file.notes, ...file.details];
  return [
    choices.join("\n"),
    section(`${plural(words.length, "word")}${withClues}`, lengthLines(summary, inFull)),
    ...(clues.size > 0 ? [section("Clues", clueLines(clues))] : []),
    ...(groups.length > 0 ? [section(plural(groups.length, "group"), groupLines(groups, inFull))] : []),
    section("Games", gameLines(summary)),
    ...(forms.length > 0 ? [section("Read from notation", forms)] : []),
    skips.length > 0 ? section(`Skipped ${plural(skips.length, "entry", "entries")}`, skips) : "Nothing was skipped.",
    ...(notes.length > 0 ? [section("Notes", notes)] : []),
  ].join("\n\n");
}

function section(heading: string, lines: readonly string[]): string {
  return `${heading}\n  ${lines.join("\n  ")}`;
}

function lengthLines({ lengths }: Summary, inFull: boolean): string[] {
  return labelledWords(
    lengths.map(({ letters, words }) => [plural(letters, "letter").padEnd(10), words]),
    inFull,
  );
}

function groupLines(groups: readonly WordGroup[], inFull: boolean): string[] {
  return labelledWords(
    groups.map(({ name, words }) => [name, words]),
    inFull,
  );
}

/** The first few, which is enough to show whether the right column was taken. */
function clueLines(clues: WordFile["clues"]): string[] {
  const lines: string[] = [];
  for (const [word, clue] of clues) {
    if (lines.length === SAMPLE_CLUES) return [...lines, "..."];
    lines.push(printable(`${word}: ${clue}`, WIDTH - 5));
  }
  return lines;
}

/** Each label with its count and its words, in three columns. */
function labelledWords(
  rows: readonly (readonly [label: string, words: readonly string[]])[],
  inFull: boolean,
): string[] {
  const labelWidth = Math.min(WIDTH / 2, Math.max(...rows.map(([label]) => displayWidth(label))));
  const countWidth = Math.max(...rows.map(([, words]) => plural(words.length, "word").length));
  const indent = labelWidth + countWidth + 4;
  return rows.flatMap(([label, words]) => {
    const padding = " ".repeat(Math.max(0, labelWidth - displayWidth(label)));
    const start = `${label}${padding}  ${plural(words.length, "word").padEnd(countWidth)}  `;
    const shown = inFull || words.length <= SAMPLE_WORDS ? words : [...words.slice(0, SAMPLE_WORDS), "..."];
    return commaLines(shown, WIDTH - indent - 3).map((line, row) => (row === 0 ? start : " ".repeat(indent)) + line);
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
  return bundledGames.map(({ name, lengths: grid }) => {
    const range = grid && `${grid.min} to ${grid.max}`;
    const lengths = grid?.usual ? `${grid.usual} letters, or ${range} with --length` : `${range} letters`;
    const takes = grid ? ` (single words of ${lengths})` : "";
    return `${gameText(name).title.padEnd(12)}${plural(games[name] ?? 0, "word")}${takes}`;
  });
}

import { bundledGames, type GameDefinition, gameText, suitableWords, type WordGroup } from "@wordgames/core";
import { languageFor, printable } from "@wordgames/core/words";
import type { WordFileTexts } from "@wordgames/languages/en/texts/word-files";
import {
  type ExaminedFile,
  type MenuOptions,
  openWordFile,
  pad,
  print,
  widest,
  withSettings,
  wrapped,
} from "@wordgames/node";
import { screenWidth } from "../screen/output.ts";
import { type Ui, uiFor } from "../ui.ts";

/** A longer list shows only the first few words of each length. */
const MOST_WORDS_IN_FULL = 200;
const SAMPLE_WORDS = 5;
const SAMPLE_CLUES = 3;
const WIDTH = 80;
/** What a word holds besides its letters: spaces, hyphens and the like. */
const SEPARATORS = /[\p{P}\s]/gu;

/** `wordgames words check`: what is doubtful in a file, how it was read, and what was left out. */
export async function runWordsCheck(path: string, given: MenuOptions): Promise<void> {
  const { options } = await withSettings(given);
  const { file, texts } = await openWordFile({ ...options, words: path });
  print([options.json ? jsonReport(file) : textReport(path, file, uiFor(options), texts)]);
}

/** From the shortest. A length counts letters only. */
function byLength({ words, lang }: ExaminedFile): [letters: number, words: string[]][] {
  const language = languageFor(lang);
  const groups = new Map<number, string[]>();
  for (const word of words) {
    const letters = language.count(word.replace(SEPARATORS, ""));
    if (!groups.has(letters)) groups.set(letters, []);
    groups.get(letters)?.push(word);
  }
  return [...groups].sort(([a], [b]) => a - b);
}

const countFor = (game: GameDefinition, file: ExaminedFile): number =>
  suitableWords(game, file, { lang: file.lang }).length;

export const doubtsJson = ({ doubts }: ExaminedFile): object[] =>
  doubts.map(({ line, text, reason }) => ({ line, text, reason }));

function jsonReport(file: ExaminedFile): string {
  const { format, encoding, columns, lang, skipped } = file;
  return JSON.stringify({
    format,
    encoding,
    columns,
    lang,
    words: file.words.map((word) => ({
      word,
      clue: file.clues.get(word),
      sentence: file.sentences?.get(word),
      spellings: file.spellings?.get(word),
    })),
    groups: file.groups ?? [],
    rewritten: file.rewritten ?? [],
    skipped,
    doubts: doubtsJson(file),
    lengths: Object.fromEntries(byLength(file).map(([letters, words]) => [letters, words.length])),
    games: Object.fromEntries(bundledGames.map((game) => [game.name, countFor(game, file)])),
    notes: [...file.advice.map(({ text }) => text), ...file.details],
  });
}

function textReport(path: string, file: ExaminedFile, ui: Ui, reader: WordFileTexts): string {
  const { columns, words, clues, sentences, spellings, skipped, groups = [], rewritten = [] } = file;
  const says = ui.texts.check;
  const { labels, headings } = says;
  const labelWidth = widest(Object.values(labels)) + 2;
  const choices = [
    pad(labels.file, labelWidth) + printable(path),
    pad(labels.format, labelWidth) + file.format,
    pad(labels.encoding, labelWidth) + file.encoding,
    ...(columns ? [pad(labels.columns, labelWidth) + says.columns(columns.word, columns.clue)] : []),
    pad(labels.language, labelWidth) + says.language(file.lang),
  ];
  const inFull = words.length <= MOST_WORDS_IN_FULL;
  const lengths = byLength(file).map(([count, words]) => ({ name: ui.texts.board.letters(count).padEnd(10), words }));
  const withClues = clues.size > 0 ? `, ${says.withClues(clues.size)}` : "";
  const skips = skipped.map(({ line, text, reason }) => `${says.line(line, text)} (${reason})`);
  const forms = rewritten.map(({ line, text, words }) => `${says.line(line, text)} ${says.gives} ${words.join(", ")}`);
  const notes = [...file.advice.filter(({ about }) => !about).map(({ text }) => text), ...file.details];
  const doubts = file.doubts.flatMap(({ reason }) =>
    wrapped(reason, screenWidth() - 4).map((line, at) => (at === 0 ? line : `  ${line}`)),
  );
  return [
    ...(doubts.length > 0 ? [section(headings.doubts, doubts)] : []),
    choices.join("\n"),
    section(says.words(words.length) + withClues, groupLines(lengths, inFull, ui)),
    ...(clues.size > 0 ? [section(headings.clues, sampleLines(clues))] : []),
    ...(sentences
      ? [section(`${reader.headings.sentences} (${says.words(sentences.size)})`, sampleLines(sentences))]
      : []),
    ...(spellings ? [section(reader.headings.spellings, spellingLines(file))] : []),
    ...(groups.length > 0 ? [section(says.groups(groups.length), groupLines(groups, inFull, ui))] : []),
    section(headings.games, gameLines(file, ui)),
    ...(forms.length > 0 ? [section(headings.notation, forms)] : []),
    section(says.skipped(skips.length), skips),
    ...(notes.length > 0 ? [section(headings.notes, notes)] : []),
  ].join("\n\n");
}

function section(heading: string, lines: readonly string[]): string {
  return [heading, ...lines].join("\n  ");
}

/** The first few, which is enough to show whether the right column was taken. */
function sampleLines(texts: ExaminedFile["clues"]): string[] {
  const lines: string[] = [];
  for (const [word, text] of texts) {
    if (lines.length === SAMPLE_CLUES) return [...lines, "..."];
    lines.push(printable(`${word}: ${text}`, WIDTH - 5));
  }
  return lines;
}

/** One line for each word that has several spellings, such as `grey / gray`. */
function spellingLines({ spellings = new Map(), written, lang }: ExaminedFile): string[] {
  const [language, shown, lines] = [languageFor(lang), new Set<string>(), [] as string[]];
  for (const [word, others] of spellings) {
    if (shown.has(word)) continue;
    if (lines.length === MOST_WORDS_IN_FULL) return [...lines, "..."];
    for (const other of others) shown.add(language.lower(other));
    lines.push([written?.get(word) ?? word, ...others].join(" / "));
  }
  return lines;
}

/** Each group's name, its count and its words, in three columns. */
function groupLines(groups: readonly WordGroup[], inFull: boolean, { texts }: Ui): string[] {
  const nameWidth = Math.min(WIDTH / 2, widest(groups.map(({ name }) => name)));
  const countWidth = Math.max(...groups.map(({ words }) => texts.check.words(words.length).length));
  const indent = nameWidth + countWidth + 4;
  return groups.flatMap(({ name, words }) => {
    const start = `${pad(name, nameWidth)}  ${texts.check.words(words.length).padEnd(countWidth)}  `;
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

function gameLines(file: ExaminedFile, { texts: { check: says }, messages }: Ui): string[] {
  const titleWidth = widest(bundledGames.map((game) => gameText(game, { messages }).title)) + 2;
  return bundledGames.map((game) => {
    const counted = pad(gameText(game, { messages }).title, titleWidth) + says.words(countFor(game, file));
    if (game.needsClues?.({}) && file.clues.size < file.words.length) return `${counted} (${says.needClues})`;
    if (game.lengths === undefined) return counted;
    const { usual, min, max } = game.lengths;
    return `${counted} (${usual ? says.usualLength(usual, min, max) : says.lengths(min, max)})`;
  });
}

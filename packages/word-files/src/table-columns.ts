import { printable } from "@wordgames/core/internal";
import { type ColumnProfile, profileColumns, type Row } from "./column-profile.ts";
import { looseRoleOf, type Role, roleOf } from "./headings.ts";
import { listed, quoted, Refusal } from "./refusal.ts";

/** Places in a row, from 0. */
export interface ColumnChoice {
  /** More than one where the words are set out in a grid. */
  readonly words: readonly number[];
  readonly clue?: number;
  readonly unused: readonly number[];
}

/** Throws a Refusal if two columns have an equal claim to be the words. */
export function chooseColumns(header: Row | undefined, body: readonly Row[]): ColumnChoice {
  const columns = profileColumns(body);
  const headed = (role: Role, read: typeof roleOf) =>
    (header?.cells ?? []).flatMap((cell, at) => (read(cell) === role ? [at] : []));
  const clues = [...headed("clue", roleOf), ...headed("clue", looseRoleOf)];
  const others = headed("other", looseRoleOf);
  const unnamed = columns.filter(({ at }) => !clues.includes(at) && !others.includes(at));
  const loosely = [...headed("word", looseRoleOf), ...headed("maybe-word", roleOf)];

  let words = headed("word", roleOf);
  if (words.length > 1) throw ambiguous(words, header);
  if (words.length === 0) {
    const hinted = unnamed.filter(({ at, playable }) => loosely.includes(at) && playable > 0);
    const candidates = [hinted, unnamed, columns.filter(({ at }) => !clues.includes(at))].find((set) => set.length > 0);
    words = wordColumns(candidates ?? [], header, body.length);
  }
  const [word = 0] = words;
  const spare = unnamed.filter(({ at }) => !words.includes(at));
  const clue =
    clues.find((at) => columns.some((column) => column.at === at)) ??
    (words.length === 1 && clues.length === 0 ? clueColumn(spare, word, header, body) : undefined);
  return { words, clue, unused: columns.map(({ at }) => at).filter((at) => at !== clue && !words.includes(at)) };
}

/** A column's heading or, without one, its letter in a spreadsheet. */
export function columnName(at: number, header: Row | undefined): string {
  return printable(header?.cells[at] ?? "", 40) || `column ${columnLetters(at)}`;
}

/** Some columns, for a sentence. Where two share a heading, their letters tell them apart. */
export function listedColumns(columns: readonly number[], header: Row | undefined): string {
  const headings = columns.map((at) => header?.cells[at] ?? "");
  const distinct = new Set(headings).size === headings.length;
  return listed(
    columns.map((at, index) => (distinct && headings[index] ? quoted(headings[index]) : columnName(at, undefined))),
  );
}

function columnLetters(at: number): string {
  return (at >= 26 ? columnLetters(Math.floor(at / 26) - 1) : "") + String.fromCharCode(65 + (at % 26));
}

function wordColumns(columns: readonly ColumnProfile[], header: Row | undefined, rows: number): number[] {
  const usable = narrow(columns, (column) => column.playable >= 0.5);
  const short = usable.filter(({ wordsPerCell }) => wordsPerCell < 2.5);
  const isGrid = short.length === usable.length && short.every(({ distinct }) => distinct > 0.8);
  if (!header && isGrid && short.length > (rows === 1 ? 1 : 2) && short.some((column) => column.playable > 0)) {
    const fewWords = short.filter(({ wordsPerCell }) => wordsPerCell < 1.5);
    if (fewWords.length * 3 >= short.length * 2) return short.map(({ at }) => at);
  }

  const fullest = Math.max(...usable.map(({ filled }) => filled));
  const full = narrow(usable, ({ filled, length }) => filled * 2 > fullest && length > 1);
  const [first, ...rest] = narrow(full, ({ distinct }) => distinct > 0.7);
  if (first === undefined) return [0];
  const shorter = rest.filter(({ wordsPerCell }) => wordsPerCell <= first.wordsPerCell - 1);
  if (shorter.length > 0) return wordColumns(shorter, header, rows);
  // The words come first unless another column could as well be them. Capitals or gaps mark a column as clues.
  const rivals = rest.filter(
    (rival) =>
      rival.playable >= Math.max(first.playable, 0.5) &&
      rival.wordsPerCell <= first.wordsPerCell &&
      rival.filled >= first.filled &&
      rival.capitalised < first.capitalised + 0.5,
  );
  if (rivals.length > 0)
    throw ambiguous(
      [first, ...rivals].map(({ at }) => at),
      header,
    );
  return [first.at];
}

/** Those that pass a test, or all of them if none does. */
function narrow(columns: readonly ColumnProfile[], test: (column: ColumnProfile) => boolean): readonly ColumnProfile[] {
  return columns.some(test) ? columns.filter(test) : columns;
}

/** The longest text. Under a heading that we do not know, it must also read as phrases that keep the word secret. */
function clueColumn(
  columns: readonly ColumnProfile[],
  word: number,
  header: Row | undefined,
  body: readonly Row[],
): number | undefined {
  const givesAway = (at: number) =>
    body.filter(({ cells }) => cells[word] && cells[at]?.toLowerCase().includes(cells[word].toLowerCase())).length;
  return columns
    .filter(({ lettered }) => lettered > 0.5)
    .filter(({ at, wordsPerCell, filled }) => !header || (wordsPerCell >= 2 && givesAway(at) * 2 < filled))
    .sort((a, b) => b.length * b.filled - a.length * a.filled)[0]?.at;
}

function ambiguous(columns: readonly number[], header: Row | undefined): Refusal {
  const names = listedColumns(columns, header);
  return new Refusal(
    `is ambiguous: ${names} could each hold the words. Give just one the heading "word", and any clues the heading "clue".`,
  );
}

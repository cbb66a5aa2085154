import { hasLetters, isCapitalised, isNumberedHeading } from "@wordgames/core/words/lists";
import type { ReaderOptions } from "../content.ts";
import { isSameName } from "./column-names.ts";
import { countWords, filledCells, isPlayable, profileColumns, type Row } from "./column-profile.ts";
import { isPlainlyHeader, looseRoleOf, roleOf } from "./headings.ts";
import { namesLanguages } from "./language-names.ts";

/** The first rows of a table, taken apart. */
export interface TableTop {
  readonly header?: Row;
  /** The header has no heading that we know, so the table's shape is the only sign of it. */
  readonly guessed?: boolean;
  readonly body: readonly Row[];
  /** Each row is one entry by the rules of its format: never a heading, or several words. */
  readonly isRecords?: boolean;
  /** Some rows are headings, such as "Week 2". */
  readonly hasGroupRows?: boolean;
}

const HEADER_ROWS = 20;
/** Fewer rows are searched for languages' names, since a row of words may by chance look like two language codes. */
const LANGUAGE_ROWS = 4;

/** Finds the header, if any, and the rows below it and any title. No row given is blank or a comment. */
export function splitTop(rows: readonly Row[], options: ReaderOptions, hasHeader = false): TableTop {
  const asked = [options.wordColumn, options.clueColumn].flatMap((name) => name?.match(/^(?!\d+$|[a-z]$).+/i) ?? []);
  const isAsked = ({ cells }: Row) => cells.some((cell) => asked.some((name) => isSameName(cell, name)));
  const named = hasHeader ? 0 : rows.slice(0, HEADER_ROWS).findIndex(isAsked);
  if (named >= 0) return { header: rows[named], body: rows.slice(named + 1) };

  const plain = rows.slice(0, HEADER_ROWS).findIndex((row) => isPlainlyHeader(row.cells));
  // A lone row that has a few known words among many is a list set out sideways.
  const sideways = rows.length === 1 && filledCells(rows[0] as Row).length > 4;
  if (plain >= 0 && !sideways && isAboveData(rows, plain)) return { header: rows[plain], body: rows.slice(plain + 1) };

  const inLanguages = rows
    .slice(0, Math.min(LANGUAGE_ROWS, rows.length - 1))
    .findIndex((row) => namesLanguages(row.cells));
  if (inLanguages >= 0) return { header: rows[inLanguages], body: rows.slice(inLanguages + 1) };

  let start = 0;
  while (start < Math.min(HEADER_ROWS, rows.length - 1) && isTitle(rows[start] as Row, rows.slice(start + 1))) start++;
  const [first, ...body] = rows.slice(start);
  if (first === undefined) return { body };
  if (!sideways && hasKnownHeading(first, body)) return { header: first, body };
  const isHeader = standsOut(first, body) || headsBlankColumns(first, body);
  return isHeader ? { header: first, guessed: true, body } : { body: [first, ...body] };
}

/** Whether a row of known headings really is the header. Below other full rows, "clue, hint" may be one more pair. */
function isAboveData(rows: readonly Row[], at: number): boolean {
  const { cells } = rows[at] as Row;
  return at === 0 || cells.some(namesWords) || rows.slice(0, at).some((row) => filledCells(row).length === 1);
}

function namesWords(cell: string): boolean {
  return roleOf(cell) === "word";
}

function isTitle(row: Row, below: readonly Row[]): boolean {
  const [text = "", ...others] = filledCells(row);
  const next = below[0] as Row;
  if (others.length > 0) return /[:：]$/.test(text);
  if (namesWords(text)) return false;
  if (/^\D.*\d|^\d+\p{L}|[:：]$/u.test(text)) return true;
  const isPhrase = countWords(text) > 1;
  if (filledCells(next).length > 1 ? hasKnownHeading(next, below.slice(1)) : isPhrase && next.cells.some(namesWords)) {
    return true;
  }
  const singleWords = profileColumns(below).some((column) => column.wordsPerCell < 1.5 && column.playable > 0.5);
  return isPhrase && (singleWords || filledCells(next).length > 1) && next.line > row.line + 1;
}

function hasKnownHeading(row: Row, body: readonly Row[]): boolean {
  // Beside "A unit of language", "word" is an entry.
  if (filledCells(row).some((cell) => countWords(cell) > 3 || /^\d+$/.test(cell))) return false;
  const filled = filledCells(row);
  if (body.length > 0 && filled.length > 1 && filled.every(isNumberedHeading)) return true;
  const columns = profileColumns(body);
  return row.cells.some((cell, at) => {
    const wordsBelow = columns.find((column) => column.at === at)?.wordsPerCell ?? 1;
    if (namesWords(cell)) return true;
    if (roleOf(cell) === "clue") return columns.some((column) => column.at !== at) && (at > 0 || wordsBelow >= 2);
    const role = looseRoleOf(cell);
    if (role === "word") return wordsBelow < 1.5 && (isCapitalised(cell) || !isPlayable(cell));
    return role === "clue" && at > 0 && /^clue|^hint|[()]/i.test(cell);
  });
}

/** A practice sheet: "Look, Say, Cover, Write" above one column of words and others for a pupil to fill. */
function headsBlankColumns(row: Row, body: readonly Row[]): boolean {
  const headings = filledCells(row);
  if (headings.length < 3 || body.length < 3 || !headings.every(isCapitalised)) return false;
  const worded = profileColumns(body).filter(({ lettered }) => lettered > 0);
  return worded.length === 1 && body.every(({ cells }) => cells.length >= headings.length);
}

/** Whether a row looks like a header: text above numbers, or capitalised single words above words in small letters. */
function standsOut(row: Row, body: readonly Row[]): boolean {
  const columns = profileColumns(body);
  const above = (at: number) => row.cells[at] ?? "";
  if (body.length < 2 || columns.length < 2 || !columns.every(({ at }) => above(at) !== "")) return false;
  if (columns.some(({ at, lettered }) => lettered === 0 && hasLetters(above(at)))) return true;
  return (
    filledCells(row).every((cell) => isCapitalised(cell) && countWords(cell) === 1) &&
    columns.some(({ capitalised, playable }) => capitalised === 0 && playable > 0.5)
  );
}

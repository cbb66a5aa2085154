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
  // A lone row that has a few known words among many is a list set out sideways.
  const sideways = rows.length === 1 && filledCells(rows[0] as Row).length > 4;
  const signs: ((row: Row, at: number) => boolean)[] = [
    (row) => hasHeader || isAsked(row),
    ({ cells }, at) => !sideways && isPlainlyHeader(cells) && isAboveData(rows, at),
    ({ cells }, at) => at < Math.min(LANGUAGE_ROWS, rows.length - 1) && namesLanguages(cells),
  ];
  const known = signs.map((sign) => rows.slice(0, HEADER_ROWS).findIndex(sign)).find((at) => at >= 0);
  let start = known ?? 0;
  while (known === undefined && start < Math.min(HEADER_ROWS, rows.length - 1) && isTitle(rows.slice(start))) start++;
  const [header, ...body] = rows.slice(start);
  if (header === undefined || known !== undefined || (!sideways && hasKnownHeading(header, body)))
    return { header, body };
  return standsOut(header, body) ? { header, guessed: true, body } : { body: [header, ...body] };
}

/** Whether a row of known headings really is the header. Below other full rows, "clue, hint" may be one more pair. */
function isAboveData(rows: readonly Row[], at: number): boolean {
  const { cells } = rows[at] as Row;
  return at === 0 || cells.some(namesWords) || rows.slice(0, at).some((row) => filledCells(row).length === 1);
}

const namesWords = (cell: string) => roleOf(cell) === "word";

function isTitle([row, ...below]: readonly Row[]): boolean {
  const [[text = "", other], next] = [filledCells(row as Row), below[0] as Row];
  if (other !== undefined || namesWords(text)) return /[:：]$/.test(text);
  const [isPhrase, isAboveWider] = [countWords(text) > 1, filledCells(next).length > 1];
  const isAboveHeader = isAboveWider ? hasKnownHeading(next, below.slice(1)) : isPhrase && next.cells.some(namesWords);
  const isAboveWords = () => profileColumns(below).some((column) => column.wordsPerCell < 1.5 && column.playable > 0.5);
  const isSetOff = isPhrase && next.line > (row as Row).line + 1 && (isAboveWider || isAboveWords());
  return /^\D.*\d|^\d+\p{L}|[:：]$/u.test(text) || isAboveHeader || isSetOff;
}

function hasKnownHeading(row: Row, body: readonly Row[]): boolean {
  const [filled, columns] = [filledCells(row), profileColumns(body, row)];
  // Beside "A unit of language", "word" is an entry.
  if (filled.some((cell) => countWords(cell) > 3 || /^\d+$/.test(cell))) return false;
  if (filled.some(namesWords) || (body.length > 0 && filled.length > 1 && filled.every(isNumberedHeading))) return true;
  return row.cells.some((cell, at) => {
    const wordsBelow = columns.find((column) => column.at === at)?.wordsPerCell ?? 1;
    if (roleOf(cell) === "clue") return columns.some((column) => column.at !== at) && (at > 0 || wordsBelow >= 2);
    if (looseRoleOf(cell) === "word") return wordsBelow < 1.5 && (isCapitalised(cell) || !isPlayable(cell));
    return looseRoleOf(cell) === "clue" && at > 0 && /^clue|^hint|[()]/i.test(cell);
  });
}

/** Whether a row is unlike those below it: text above numbers or above blanks, or capitals above small letters. */
function standsOut(row: Row, body: readonly Row[]): boolean {
  const [headings, columns] = [filledCells(row), profileColumns(body, row)];
  const worded = columns.filter(({ lettered }) => lettered > 0);
  // A practice sheet has "Look, Cover, Write" above one column of words and others for a pupil to fill.
  const isSheet =
    headings.length > 2 && worded.length === 1 && body.every(({ cells }) => cells.length >= headings.length);
  if (isSheet && body.length > 2 && headings.every(isCapitalised)) return true;
  if (body.length < 2 || columns.length < 2 || columns.some(({ heading }) => heading === "")) return false;
  const areNames = headings.every((cell) => isCapitalised(cell) && countWords(cell) === 1);
  const isAboveSmall = areNames && columns.some(({ capitalised, playable }) => capitalised === 0 && playable > 0.5);
  return isAboveSmall || columns.some(({ heading, lettered }) => lettered === 0 && hasLetters(heading));
}

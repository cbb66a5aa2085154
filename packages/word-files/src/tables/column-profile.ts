import { checkWord, languageFor } from "@wordgames/core/words";
import { hasLetters, isCapitalised, readNotation, withoutArticle, withoutMarker } from "@wordgames/core/words/lists";

export interface Row {
  readonly line: number;
  /** Trimmed. */
  readonly cells: readonly string[];
}

/** What a column holds, judged from its first rows. Each share is of the cells that are filled. */
export interface ColumnProfile {
  readonly at: number;
  readonly filled: number;
  readonly playable: number;
  readonly lettered: number;
  readonly distinct: number;
  readonly capitalised: number;
  /** The average number of words, not counting notation, articles and the "to" of a verb. */
  readonly wordsPerCell: number;
  readonly allWordsPerCell: number;
  /** A Chinese, Japanese or Korean character counts as two, since one can be a whole word. */
  readonly length: number;
}

const COLUMNS_PROFILED = 200;
/**
 * Cells are cut to this length, which is more than any word or clue needs. A small workbook can repeat one huge text in
 * every cell.
 */
const LONGEST_CELL = 2000;

export function makeRow(line: number, cells: readonly string[]): Row {
  return { line, cells: cells.map((cell) => cell.slice(0, LONGEST_CELL).trim()) };
}

export function isPlayable(cell: string): boolean {
  return readNotation(withoutMarker(cell)).every((form) => checkWord(form, languageFor()).ok);
}

export function countWords(cell: string): number {
  return withoutMarker(cell).split(/\s+/, 20).length;
}

export function filledCells(row: Row): string[] {
  return row.cells.filter((cell) => cell !== "");
}

/** One profile for each column that holds anything, from the left. */
export function profileColumns(rows: readonly Row[]): ColumnProfile[] {
  const columns = new Map<number, string[]>();
  for (const { cells } of rows) {
    for (const [at, cell] of cells.entries()) {
      if (cell === "") continue;
      if (!columns.has(at) && columns.size < COLUMNS_PROFILED) columns.set(at, []);
      columns.get(at)?.push(cell);
    }
  }
  return [...columns].sort(([a], [b]) => a - b).map(([at, cells]) => profile(at, cells));
}

/** The words of an entry, counted up to five, so that one long cell does not make a column of words look like clues. */
function entryWords(cell: string): number {
  return Math.min(5, countWords(withoutArticle(readNotation(cell).join(" ")).replace(/^to /, "")));
}

function profile(at: number, cells: readonly string[]): ColumnProfile {
  const mean = (measure: (cell: string) => number | boolean) =>
    cells.reduce((sum, cell) => sum + Number(measure(cell)), 0) / cells.length;
  return {
    at,
    filled: cells.length,
    playable: mean(isPlayable),
    lettered: mean(hasLetters),
    distinct: new Set(cells).size / cells.length,
    capitalised: mean(isCapitalised),
    wordsPerCell: mean(entryWords),
    allWordsPerCell: mean(countWords),
    length: mean((cell) => cell.replace(/[\u3040-\ud7ff]/g, "xx").length),
  };
}

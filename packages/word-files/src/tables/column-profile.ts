import { checkWord, languageFor } from "@wordgames/core/words";
import {
  hasLetters,
  isCapitalised,
  readNotation,
  surveyPlainText,
  withoutArticle,
  withoutMarker,
} from "@wordgames/core/words/lists";
import { looseRoleOf, type Role, roleOf } from "./headings.ts";
import { languageOf } from "./language-names.ts";

export interface Row {
  readonly line: number;
  /** Trimmed. */
  readonly cells: readonly string[];
}

/** What a column holds, judged from its first rows. Each share is of the cells that are filled. */
export interface Column {
  readonly at: number;
  /** Empty if it has none. */
  readonly heading: string;
  /** What the heading mentions, and the language that it names. */
  readonly role: Role | undefined;
  readonly lang: string | undefined;
  /** One for each row, empty or not. */
  readonly cells: readonly string[];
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
/** More than any word or clue needs. A small workbook can repeat one huge text in every cell. */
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

/** Plain text knows the clue of `twelve: 12` from the count of `otter: 12`. */
export function areNumbersClues(pairs: readonly (readonly (string | undefined)[])[]): boolean {
  return surveyPlainText(pairs.map((pair) => pair.join(": ")).join("\n")).form === "clues";
}

export function filledCells(row: Row): string[] {
  return row.cells.filter((cell) => cell !== "");
}

/** The places of the columns that hold anything, from the left. */
export function filledPlaces(rows: readonly Row[]): number[] {
  const places = new Set(rows.flatMap(({ cells }) => cells.flatMap((cell, at) => (cell === "" ? [] : at))));
  return [...places].sort((a, b) => a - b).slice(0, COLUMNS_PROFILED);
}

export function profileColumns(rows: readonly Row[], header?: Row): Column[] {
  return filledPlaces(rows).map((at) => profile(at, rows, header?.cells[at] ?? ""));
}

function profile(at: number, rows: readonly Row[], heading: string): Column {
  const cells = rows.map((row) => row.cells[at] ?? "");
  const filled = cells.filter(Boolean);
  const mean = (measure: (cell: string) => number | boolean) =>
    filled.reduce((sum, cell) => sum + Number(measure(cell)), 0) / filled.length;
  const bare = (cell: string) => withoutArticle(readNotation(cell).join(" ")).replace(/^to /, "");
  return {
    at,
    heading,
    role: roleOf(heading) ?? looseRoleOf(heading),
    lang: languageOf(heading),
    cells,
    filled: filled.length,
    playable: mean(isPlayable),
    lettered: mean(hasLetters),
    distinct: new Set(filled).size / filled.length,
    capitalised: mean(isCapitalised),
    // Counted up to five, so that one long cell does not make a column of words look like clues.
    wordsPerCell: mean((cell) => Math.min(5, countWords(bare(cell)))),
    allWordsPerCell: mean(countWords),
    length: mean((cell) => cell.replace(/[\u3040-\ud7ff]/g, "xx").length),
  };
}

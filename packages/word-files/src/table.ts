import { type WordListBuilder, withoutMarker } from "@wordgames/core/internal";
import { filledCells, hasLetters, type Row } from "./column-profile.ts";
import type { Content } from "./content.ts";
import { chooseColumns, columnName, listedColumns } from "./table-columns.ts";
import { splitTop, type TableTop } from "./table-header.ts";

/** How to read the rows of one table, as judged from the first of them. */
export interface Table extends Pick<Content, "columns" | "details"> {
  readonly hasHeader: boolean;
  addRow(row: Row, list: WordListBuilder): void;
}

export const ROWS_SURVEYED = 200;
/** Longer than any word or clue that is kept. A workbook can repeat one huge text in every cell at no cost to itself. */
const LONGEST_CELL = 2000;

export function makeRow(line: number, cells: readonly string[]): Row {
  return { line, cells: cells.map((cell) => cell.slice(0, LONGEST_CELL).trim()) };
}

/** Neither blank nor a comment. A cell such as `#` or `#3` numbers its row. */
export function hasContent(row: Row): boolean {
  const [first, second] = filledCells(row);
  return first !== undefined && (!first.startsWith("#") || (second !== undefined && /^#\d*$/.test(first)));
}

/** With `separator`, cells past the end of a row are taken as the rest of a clue that lacked its quotes. */
export function surveyTable(firstRows: readonly Row[], separator?: string): Table {
  return tableOf(splitTop(firstRows.filter(hasContent)), separator);
}

export function tableOf({ header, guessed, body }: TableTop, separator?: string): Table {
  const { words, clue, unused } = chooseColumns(header, body);
  const start = header ? header.line + 1 : (body[0]?.line ?? 0);
  const width = header?.cells.length ?? Math.min(...body.map(({ cells }) => cells.length).filter((count) => count > 1));
  const runsOn = separator !== undefined && clue === width - 1;
  const name = (at: number) => columnName(at, header);
  const ignored = unused.filter((at) => !runsOn || at < width);
  const isGrid = words.length > 1;

  function addRow(row: Row, list: WordListBuilder): void {
    const { line, cells } = row;
    if (!hasContent(row) || (line === header?.line && !guessed)) return;
    const text = cells[words[0] ?? 0] ?? "";
    const skip = (reason: string) => list.skip(line, filledCells(row).join(", "), reason);
    if (line < start) skip(line === header?.line ? "it looks like a header" : "it looks like a title");
    else if (isGrid) for (const cell of filledCells(row).filter(hasLetters)) list.add(line, withoutMarker(cell));
    else if (text !== "") {
      // A table that runs over several pages repeats its header.
      if (!header || cells.length < 2 || !cells.every((cell, at) => cell === header.cells[at])) {
        list.add(line, withoutMarker(text), clueOf(cells));
      }
    } else if (cells.some(hasLetters)) skip("its word is missing");
  }

  function clueOf(cells: readonly string[]): string | undefined {
    if (clue === undefined) return undefined;
    return runsOn ? cells.slice(clue).filter(Boolean).join(`${separator} `) : cells[clue];
  }

  return {
    hasHeader: header !== undefined && !guessed,
    columns: { word: isGrid ? "every column" : name(words[0] ?? 0), ...(clue !== undefined && { clue: name(clue) }) },
    details: ignored.length > 0 && !isGrid ? [`Not used: ${listedColumns(ignored, header)}.`] : [],
    addRow,
  };
}

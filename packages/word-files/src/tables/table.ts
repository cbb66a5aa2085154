import { type EntrySink, hasLetters, isNumberedHeading, withoutMarker } from "@wordgames/core/words/lists";
import type { ReaderOptions, Reading } from "../content.ts";
import { textsOf } from "../wording.ts";
import { filledCells, type Row } from "./column-profile.ts";
import { chooseColumns, describeChoice } from "./table-columns.ts";
import { splitTop, type TableTop } from "./table-header.ts";

/** How to read the rows of one table, as judged from the first of them. */
export interface Table extends Omit<Reading, "addTo"> {
  /** Whether it has a header that we know. */
  readonly hasHeader: boolean;
  readonly isGrid: boolean;
  /** Call it with each row in turn. */
  addRow(row: Row, list: EntrySink): void;
}

/** What a file's format says about its table. */
export interface TableHints {
  /** Extra cells at the end of a row are joined to its clue or sentence with this, since that must have lacked quotes. */
  readonly separator?: string;
  /** The first row is a header, whatever it says. */
  readonly hasHeader?: boolean;
}

export const ROWS_SURVEYED = 200;

/** Neither blank nor a comment. A cell such as `#` or `#3` numbers its row. */
export function hasContent(row: Row): boolean {
  const [first, second] = filledCells(row);
  return first !== undefined && (!first.startsWith("#") || (second !== undefined && /^#\d*$/.test(first)));
}

/** The name of the group that a row starts, if it has only `Week 2`, `Birds:` or `## Birds` in it. */
function groupHeading(row: Row): string | undefined {
  const [text = "", other] = filledCells(row);
  const isHeading = other === undefined && (/^##+ |[:：]$/.test(text) || isNumberedHeading(text.replace(/^# /, "")));
  return isHeading ? text.replace(/^#+ |[:：]$/g, "") : undefined;
}

/** The rows by which a table is judged: the first of those that pass a test. */
export function sampleOf(rows: Iterable<Row>, test: (row: Row) => boolean): Row[] {
  const sample: Row[] = [];
  for (const row of rows) if (test(row) && sample.push(row) === ROWS_SURVEYED) break;
  return sample;
}

export function readTable(rows: () => Iterable<Row>, options: ReaderOptions, hints?: TableHints): Table & Reading {
  const sample = sampleOf(rows(), (row) => filledCells(row).length > 0);
  const table = surveyTable(sample, options, hints);
  return {
    ...table,
    addTo(list) {
      for (const row of rows()) table.addRow(row, list);
    },
  };
}

export function surveyTable(firstRows: readonly Row[], options: ReaderOptions, hints: TableHints = {}): Table {
  const top = splitTop(firstRows.filter(hasContent), options, hints.hasHeader);
  const body = top.body.filter((row) => groupHeading(row) === undefined);
  // A heading above the whole table, with no other further down, is its title.
  const hasGroupRows = firstRows.some((row) => row.line > (body[0]?.line ?? 0) && groupHeading(row) !== undefined);
  return tableOf({ ...top, body, hasGroupRows }, options, hints.separator);
}

export function tableOf(top: TableTop, options: ReaderOptions, separator?: string): Table {
  const { header, guessed, body } = top;
  const choice = chooseColumns(top, options);
  const { words, clue, sentence, group } = choice;
  const [word = 0] = words;
  const start = header ? header.line + 1 : (body[0]?.line ?? 0);
  const width = header?.cells.length ?? Math.min(...body.map(({ cells }) => cells.length).filter((count) => count > 1));
  const last = Math.max(clue ?? -1, sentence ?? -1);
  const runsOn = separator !== undefined && last >= 0 && (last === sentence ? last >= width - 1 : last === width - 1);
  const says = textsOf(options);
  const isGrid = words.length > 1;
  const columnsAreGroups = isGrid && header !== undefined;

  function textOf(cells: readonly string[], at: number | undefined): string | undefined {
    if (at === undefined) return undefined;
    return runsOn && at === last ? cells.slice(at).filter(Boolean).join(`${separator} `) : cells[at];
  }

  /** A table that runs over several pages repeats its header. */
  function repeatsHeader(cells: readonly string[]): boolean {
    return header !== undefined && cells.length > 1 && cells.every((cell, at) => cell === header.cells[at]);
  }

  function enterGroup(cells: readonly string[], list: EntrySink): void {
    if (group === undefined) return;
    const name = cells[group] ?? "";
    // To the left of the words, a name is often written once for all its rows.
    if (name !== "") list.startGroup([hasLetters(name) ? name : `${header?.cells[group]} ${name}`]);
    else if (group > word || top.isRecords) list.startGroup([]);
  }

  function addGridRow({ line, cells }: Row, list: EntrySink): void {
    for (const [at, cell] of cells.entries()) {
      if (at === group || !hasLetters(cell)) continue;
      if (columnsAreGroups) list.startGroup(header.cells[at] ? [header.cells[at]] : []);
      list.add(line, withoutMarker(cell));
    }
  }

  function addRow(row: Row, list: EntrySink): void {
    const { line, cells } = row;
    const heading = top.isRecords || (line < start && !top.hasGroupRows) ? undefined : groupHeading(row);
    const skip = (reason: string) => list.skip(line, filledCells(row).join(", "), reason);
    if (heading !== undefined) list.startGroup([heading]);
    else if (!hasContent(row) || (line === header?.line && (!guessed || columnsAreGroups))) return;
    else if (line < start) skip(line === header?.line ? says.header : says.title);
    else if (!repeatsHeader(cells)) {
      enterGroup(cells, list);
      if (isGrid) addGridRow(row, list);
      else if (cells[word]) list.add(line, withoutMarker(cells[word]), textOf(cells, clue), textOf(cells, sentence));
      else if (cells.some((cell, at) => at !== group && hasLetters(cell))) skip(says.wordMissing);
    }
  }

  return {
    ...describeChoice({ ...choice, unused: choice.unused.filter((at) => !runsOn || at < width) }, header, options),
    hasHeader: header !== undefined && !guessed,
    isGrid,
    addRow,
  };
}

import { type EntrySink, hasLetters, isNumberedHeading, isTotal, withoutMarker } from "@wordgames/core/words/lists";
import { joinReadings, type ReaderOptions, type Reading } from "../content.ts";
import { LANGUAGE_LINE } from "../detect.ts";
import { textsOf } from "../wording.ts";
import { filledCells, type Row } from "./column-profile.ts";
import { describeChoice } from "./describe-choice.ts";
import { endsOfTables } from "./side-by-side.ts";
import { chooseColumns } from "./table-columns.ts";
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
  /** The first rows, where there is a quicker way to them than through all of the rows. */
  readonly sample?: readonly Row[];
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

/** Tables that stand side by side are read one after the other, unless a column of the whole is asked for. */
export function readTable(rows: () => Iterable<Row>, options: ReaderOptions, hints: TableHints = {}): Table & Reading {
  const sample = hints.sample ?? sampleOf(rows(), (row) => filledCells(row).length > 0);
  const ends = [options.wordColumn, options.clueColumn].some((name) => /^(\d+|[a-z])$/i.test(name ?? ""))
    ? []
    : endsOfTables(sample);
  const tables = (ends.length > 0 ? ends : [undefined]).map((end, index) => {
    const isIn = (at: number) => at > (ends[index - 1] ?? -1) && at <= (end ?? at);
    const partOf = (row: Row) => (end ? { ...row, cells: row.cells.map((cell, at) => (isIn(at) ? cell : "")) } : row);
    const table = surveyTable(sample.map(partOf), options, hints);
    const addTo = (list: EntrySink) => {
      for (const row of rows()) table.addRow(partOf(row), list);
    };
    return { ...table, addTo };
  });
  return { ...(tables[0] as Table), ...joinReadings(tables.map((table) => [[], table])) };
}

export function surveyTable(firstRows: readonly Row[], options: ReaderOptions, hints: TableHints = {}): Table {
  const top = splitTop(firstRows.filter(hasContent), options, hints.hasHeader);
  const body = top.body.filter((row) => groupHeading(row) === undefined);
  // A heading above the whole table, with no other further down, is its title.
  const hasGroupRows = firstRows.some((row) => row.line > (body[0]?.line ?? 0) && groupHeading(row) !== undefined);
  const table = tableOf({ ...top, body, hasGroupRows }, options, hints.separator);
  return { ...table, lang: table.lang ?? LANGUAGE_LINE.exec(firstRows[0]?.cells.join("") ?? "")?.[1] };
}

export function tableOf(top: TableTop, options: ReaderOptions, separator?: string): Table {
  const { header, guessed, body } = top;
  const choice = chooseColumns(top, options);
  const [word = 0, clue, sentence, group] = [choice.words[0], choice.clue, choice.sentence, choice.group].map(
    (each) => each?.at,
  );
  const start = header ? header.line + 1 : (body[0]?.line ?? 0);
  const width = header?.cells.length ?? Math.min(...body.map(({ cells }) => cells.length).filter((count) => count > 1));
  const last = Math.max(clue ?? -1, sentence ?? -1);
  const runsOn = separator !== undefined && last >= 0 && (last === sentence ? last >= width - 1 : last === width - 1);
  const says = textsOf(options);
  const isGrid = choice.words.length > 1;
  const columnsAreGroups = isGrid && header !== undefined;

  function textOf(cells: readonly string[], at: number | undefined): string | undefined {
    if (at === undefined) return undefined;
    return runsOn && at === last ? cells.slice(at).filter(Boolean).join(`${separator} `) : cells[at];
  }

  /** In a list of words and their counts, "total" is a word, unless it is the last. */
  function sumsUp(row: Row): boolean {
    const mayBeWord = clue === undefined && row.line !== body.at(-1)?.line && !/\p{Lu}/u.test(row.cells[word] ?? "");
    return !mayBeWord && !top.isRecords && isTotal([row.cells[word], ...row.cells.toSpliced(word, 1)].join(" ").trim());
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
    else if (sumsUp(row)) skip(says.total);
    // A table that runs over several pages repeats its header.
    else if (cells.length < 2 || cells.some((cell, at) => cell !== header?.cells[at])) {
      enterGroup(cells, list);
      if (isGrid) addGridRow(row, list);
      else if (cells[word]) list.add(line, withoutMarker(cells[word]), textOf(cells, clue), textOf(cells, sentence));
      else if (cells.some((cell, at) => at !== group && hasLetters(cell))) skip(says.wordMissing);
    }
  }

  return {
    ...describeChoice({ ...choice, unused: choice.unused.filter(({ at }) => !runsOn || at < width) }, top, options),
    hasHeader: header !== undefined && !guessed,
    isGrid,
    addRow,
  };
}

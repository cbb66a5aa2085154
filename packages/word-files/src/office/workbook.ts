import { surveyPlainText } from "@wordgames/core/words/lists";
import readXlsxFile, { type Sheet } from "read-excel-file/universal";
import { type Content, joinReadings, type ReaderOptions, type Reading } from "../content.ts";
import { Fault } from "../errors.ts";
import { countWords, filledCells, isPlayable, makeRow, type Row } from "../tables/column-profile.ts";
import { hasContent, readTable, sampleOf } from "../tables/table.ts";
import { readText } from "../text/text.ts";
import { excerpt, listNames, textsOf } from "../wording.ts";
import { type Parts, repack } from "./parts.ts";
import { mendSheets } from "./workbook-mending.ts";
import { surveyWorkbook } from "./workbook-survey.ts";

interface Candidate {
  readonly name: string;
  readonly reading: Reading | Fault;
  /** Whether the sheet looks like a word list, and not like notes or figures. */
  readonly isList: boolean;
}

/** Each sheet that holds a list is a group. */
export async function readWorkbook(saved: Parts, options: ReaderOptions): Promise<Content> {
  const parts = mendSheets(saved);
  const { hiddenSheets, cellsWithoutValue } = surveyWorkbook(parts);
  const sheets = (await readSheets(parts)).filter(({ sheet, data }) => data.length > 0 && !hiddenSheets.has(sheet));
  if (sheets.length === 0)
    throw new Fault((says) => (cellsWithoutValue > 0 ? says.onlyValueless(cellsWithoutValue) : says.noWords));

  const candidates = sheets.map((sheet) => assess(sheet, options));
  const lists = candidates.some(({ isList }) => isList) ? candidates.filter(({ isList }) => isList) : candidates;
  const read = lists.flatMap(({ name, reading }) => (reading instanceof Fault ? [] : [[[name], reading] as const]));
  if (read.length === 0) throw lists[0]?.reading;

  const names = read.map(([[name]]) => name);
  const unread = candidates.map(({ name }) => name).filter((name) => !names.includes(name));
  const says = textsOf(options);
  const joined = joinReadings(read);
  return {
    ...joined,
    format: "XLSX",
    details: [...(names.length === 1 ? names.map(excerpt).map(says.fromSheet) : []), ...(joined.details ?? [])],
    notes: [
      ...(unread.length > 0 ? [{ text: says.sheetsPassedOver(listNames(unread, says), unread.length) }] : []),
      ...(cellsWithoutValue > 0 ? [{ text: says.valuelessPassedOver(cellsWithoutValue) }] : []),
    ],
  };
}

async function readSheets(parts: Parts): Promise<Sheet[]> {
  try {
    const sheets = await readXlsxFile(new Blob([repack(parts)]), { trim: false });
    // A sheet that is only a chart comes without data.
    return sheets.filter(({ data }) => Array.isArray(data));
  } catch {
    throw new Fault((says) => says.damagedZip);
  }
}

function* rowsOf({ data }: Sheet): Generator<Row> {
  for (const [at, cells] of data.entries()) {
    if (cells.some((cell) => cell !== null)) yield makeRow(at + 1, cells.map(cellText));
  }
}

function cellText(cell: unknown): string {
  if (!(cell instanceof Date)) return String(cell ?? "");
  // toJSON gives null for an impossible date. A cell with only a time has a date before 1900, a spreadsheet's day zero.
  const written = cell.toJSON() ?? "";
  return written < "1900" ? written.slice(11, 16) : written.slice(0, 10);
}

function assess(sheet: Sheet, options: ReaderOptions): Candidate {
  const rows = sampleOf(rowsOf(sheet), hasContent);
  const isEntry = (cell: string) => cell !== "" && countWords(cell) <= 2 && isPlayable(cell);
  const isList = rows.filter(({ cells }) => cells.some(isEntry)).length * 2 > rows.length;
  const name = sheet.sheet;
  try {
    if (holdsCluedLines(rows)) return { name, reading: readText(asLines(sheet), options), isList: true };
    const table = readTable(() => rowsOf(sheet), options);
    return { name, reading: table, isList: isList || (table.hasHeader && rows.length > 1) };
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    return { name, reading: error, isList };
  }
}

/** Lines such as `otter - floats on its back`, pasted into one column. */
function holdsCluedLines(rows: readonly Row[]): boolean {
  const lines = rows.map(filledCells);
  if (lines.some((cells) => cells.length > 1)) return false;
  const clued = lines.filter(([line = ""]) => surveyPlainText(line).form === "clues");
  return clued.length > 1 && clued.length * 2 > lines.length;
}

function asLines({ data }: Sheet): string {
  const text = data.map((cells) =>
    cellText(cells.find((cell) => cell !== null))
      .slice(0, 600)
      .replace(/\s+/g, " "),
  );
  return text.join("\n");
}

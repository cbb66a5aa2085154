import { plural } from "@wordgames/core/internal";
import { zipSync } from "fflate";
import readXlsxFile from "read-excel-file/universal";
import { isPlayable, type Row } from "./column-profile.ts";
import type { Content } from "./content.ts";
import { listed, quoted, Refusal } from "./refusal.ts";
import { hasContent, makeRow, ROWS_SURVEYED, surveyTable, type Table } from "./table.ts";
import { damagedWorkbook, surveyWorkbook, unpack } from "./workbook-parts.ts";

interface Sheet {
  readonly sheet: string;
  readonly data: readonly (readonly unknown[])[];
}

interface Candidate extends Sheet {
  readonly table: Table | Refusal;
  /** Higher for a sheet that is likelier to be the list. */
  readonly rank: number;
}

export async function readWorkbook(bytes: Uint8Array): Promise<Content> {
  const parts = unpack(bytes);
  const { hiddenSheets, cellsWithoutValue } = surveyWorkbook(parts);
  const sheets = (await readSheets(parts)).filter(({ sheet, data }) => data.length > 0 && !hiddenSheets.has(sheet));
  const [chosen, ...others] = sheets.map(assess).sort((a, b) => b.rank - a.rank);
  const valueless = `${plural(cellsWithoutValue, "cell")} with an error, or a formula with no saved result`;
  const cure = "Open the workbook, mend any errors, and save it again.";
  if (chosen === undefined) {
    if (cellsWithoutValue > 0) throw new Refusal(`has no words, only ${valueless}. ${cure}`);
    return { format: "XLSX", addTo() {} };
  }
  const { table } = chosen;
  if (table instanceof Refusal) throw table;

  const unread = listed(others.map(({ sheet }) => quoted(sheet)));
  const choice = `The words are from the sheet ${quoted(chosen.sheet)}`;
  const passedOver = `${choice}, not ${unread}. To play another sheet, save it as a file of its own.`;
  return {
    format: "XLSX",
    columns: table.columns,
    details: [...(others.length === 0 ? [`${choice}.`] : []), ...(table.details ?? [])],
    notes: [
      ...(others.length > 0 ? [passedOver] : []),
      ...(cellsWithoutValue > 0 ? [`Passed over ${valueless}. ${cure}`] : []),
    ],
    addTo(list) {
      for (const row of rowsOf(chosen)) table.addRow(row, list);
    },
  };
}

/** The library gets only the parts that were measured, stored without compression. */
async function readSheets(parts: ReadonlyMap<string, Uint8Array>): Promise<Sheet[]> {
  try {
    const sheets = await readXlsxFile(new Blob([zipSync(Object.fromEntries(parts), { level: 0 })]), { trim: false });
    // A sheet that is only a chart comes without data.
    return sheets.filter(({ data }) => Array.isArray(data));
  } catch {
    throw damagedWorkbook();
  }
}

function* rowsOf({ data }: Sheet): Generator<Row> {
  for (const [at, cells] of data.entries()) {
    if (cells.some((cell) => cell !== null)) yield makeRow(at + 1, cells.map(cellText));
  }
}

function cellText(cell: unknown): string {
  // An impossible date has no ISO form, and toJSON gives null for it.
  return cell instanceof Date ? (cell.toJSON() ?? "").slice(0, 10) : String(cell ?? "");
}

/** A sheet with headings that we know beats one of short entries, which beats one of notes. */
function assess(sheet: Sheet): Candidate {
  const rows: Row[] = [];
  for (const row of rowsOf(sheet)) if (hasContent(row) && rows.push(row) === ROWS_SURVEYED) break;
  const entries = rows.filter(({ cells }) => cells.some((cell) => !/\s/.test(cell) && cell !== "" && isPlayable(cell)));
  const rank = entries.length > 1 && entries.length * 2 > rows.length ? 1 : 0;
  try {
    const table = surveyTable(rows);
    return { ...sheet, table, rank: table.hasHeader && rows.length > 1 ? 2 : rank };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { ...sheet, table: error, rank };
  }
}

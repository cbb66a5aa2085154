import { CsvError, parse } from "csv-parse/sync";
import { hasLetters, isPlayable, type Row } from "./column-profile.ts";
import type { Content } from "./content.ts";
import { SEPARATOR_LINE, SEPARATORS } from "./detect.ts";
import { quoted, Refusal } from "./refusal.ts";
import { hasContent, makeRow, ROWS_SURVEYED, surveyTable } from "./table.ts";

const SEPARATOR_NAMES: Readonly<Record<string, string>> = {
  ",": "commas",
  ";": "semicolons",
  "|": "bars",
  "\t": "tabs",
};
const LONGEST_ROW = 1_000_000;

export function readCsv(saved: string): Content {
  const declared = SEPARATOR_LINE.exec(saved)?.[1];
  // Rows of bare separators are blanked, so that they do not use up the survey.
  const text = saved
    .replace(SEPARATOR_LINE, "")
    .replace(/\r\n?/g, "\n")
    .replace(/^[ \t;,]+$/gm, "");
  const bytes = Buffer.from(text);
  const separator = declared ?? chooseSeparator(text, bytes);
  const rows = firstRows(bytes, separator);
  const table = surveyTable(rows, separator);
  const separated = rows.some(({ cells }) => cells.length > 1)
    ? [`Cells are separated by ${SEPARATOR_NAMES[separator] ?? quoted(separator)}.`]
    : [];
  return {
    format: separator === "\t" ? "TSV" : "CSV",
    columns: table.columns,
    details: [...separated, ...(table.details ?? [])],
    addTo: (list) => eachRow(bytes, separator, (row) => table.addRow(row, list)),
  };
}

/** The one that most often splits a row and leaves a whole word or number in front. */
function chooseSeparator(text: string, bytes: Buffer): string {
  let best = { separator: ",", score: 0 };
  for (const separator of SEPARATORS.filter((candidate) => text.includes(candidate))) {
    const split = firstRows(bytes, separator).filter((row) => hasContent(row) && row.cells.length > 1);
    const clean = split.filter(({ cells: [first = ""] }) => isPlayable(first) || !hasLetters(first));
    const score = split.length + clean.length;
    if (score > best.score) best = { separator, score };
  }
  return best.separator;
}

/** The parser keeps a cell's quotes when a space follows them. */
function withoutLeftQuotes(cell: string): string {
  return /^"([^"]*)" +$/.exec(cell)?.[1] ?? cell;
}

function firstRows(bytes: Buffer, separator: string): Row[] {
  const rows: Row[] = [];
  try {
    eachRow(bytes, separator, (row) => rows.push(row), ROWS_SURVEYED);
  } catch (error) {
    // This may be the wrong separator. If it is the right one, the full reading meets the same fault and reports it.
    if (!(error instanceof Refusal)) throw error;
  }
  return rows;
}

function eachRow(bytes: Buffer, separator: string, visit: (row: Row) => void, limit = Infinity): void {
  let [lastLine, count] = [0, 0];
  const enough = new Error();
  try {
    parse(bytes, {
      delimiter: separator,
      record_delimiter: "\n",
      ltrim: true,
      relax_quotes: true,
      relax_column_count: true,
      skip_empty_lines: true,
      max_record_size: LONGEST_ROW,
      on_record(cells: string[], { lines }) {
        lastLine = lines;
        const breaks = cells.reduce((sum, cell) => sum + (cell.includes("\n") ? cell.split("\n").length - 1 : 0), 0);
        visit(makeRow(lines - breaks, cells.map(withoutLeftQuotes)));
        if (++count === limit) throw enough;
        return null;
      },
    });
  } catch (error) {
    if (error === enough) return;
    if (!(error instanceof CsvError)) throw error;
    const where = lastLine === 0 ? "in its first row" : `in the row after line ${lastLine}`;
    throw new Refusal(
      error.code === "CSV_MAX_RECORD_SIZE"
        ? `has over a million characters ${where}. Close any open quotation mark, and put each word on its own row.`
        : `has a quotation mark that is never closed, ${where}. Close it or remove it.`,
    );
  }
}

import { CsvError, parse } from "#csv-parse";
import { Fault } from "../errors.ts";
import { messages } from "../messages.ts";
import { makeRow, type Row } from "./column-profile.ts";
import { ROWS_SURVEYED } from "./table.ts";

interface RowOptions {
  readonly separator: string;
  /** How many cells most rows have. It affects only speed. */
  readonly width: number;
  /** Stop after this many rows. */
  readonly limit?: number;
}

const LONGEST_ROW = 1_000_000;

/** Visits each row of a text whose lines end in `\n`, and keeps none. */
export function eachRow(text: string, options: RowOptions, visit: (row: Row) => void): void {
  // The parser's own limit does not count separators.
  if (longestLine(text) > LONGEST_ROW) throw new Fault(messages.rowTooLong);
  (text.includes('"') ? eachQuotedRow : eachBareRow)(text, options, visit);
}

/** The rows to survey. */
export function firstRows(text: string, separator: string): Row[] {
  const rows: Row[] = [];
  try {
    eachRow(text, { separator, width: 1, limit: ROWS_SURVEYED }, (row) => rows.push(row));
  } catch (error) {
    // This may be the wrong separator. If it is the right one, the full reading meets the same fault and reports it.
    if (!(error instanceof Fault)) throw error;
  }
  return rows;
}

/** Without quotation marks there is nothing to parse, and splitting is several times faster. */
function eachBareRow(text: string, { separator, limit }: RowOptions, visit: (row: Row) => void): void {
  for (let start = 0, line = 1, count = 0; start < text.length && count !== limit; line++) {
    const next = text.indexOf("\n", start) + 1 || text.length + 1;
    if (next > start + 1) {
      visit(makeRow(line, text.slice(start, next - 1).split(separator)));
      count++;
    }
    start = next;
  }
}

function eachQuotedRow(text: string, { separator, width, limit }: RowOptions, visit: (row: Row) => void): void {
  let [lastLine, count] = [0, 0];
  const enough = new Error();

  function onRecord(cells: string[], { lines }: { lines: number }): null {
    if (lines === 1) return null;
    lastLine = lines - 1;
    const breaks = cells.reduce((sum, cell) => sum + (cell.includes("\n") ? cell.split("\n").length - 1 : 0), 0);
    visit(makeRow(lastLine - breaks, cells.map(withoutLeftQuotes)));
    if (++count === limit) throw enough;
    return null;
  }

  // The parser is ten times slower on a row that is not as wide as the first, which may be a title. So we add the first.
  const pattern = `${Array(width).fill("x").join(separator)}\n`;
  try {
    parse(pattern + text, {
      delimiter: separator,
      record_delimiter: "\n",
      ltrim: true,
      relax_quotes: true,
      relax_column_count: true,
      skip_empty_lines: true,
      // A character takes up to three bytes, so only an open quotation mark gets this far.
      max_record_size: LONGEST_ROW * 3,
      on_record: onRecord,
    });
  } catch (error) {
    if (error === enough) return;
    if (!(error instanceof CsvError)) throw error;
    throw new Fault(messages.openQuote(lastLine));
  }
}

function longestLine(text: string): number {
  let longest = 0;
  for (let start = 0; start < text.length; ) {
    const next = text.indexOf("\n", start) + 1 || text.length;
    longest = Math.max(longest, next - start);
    start = next;
  }
  return longest;
}

/** The parser keeps a cell's quotes when a space follows them. */
function withoutLeftQuotes(cell: string): string {
  return /^"([^"]*)" +$/.exec(cell)?.[1] ?? cell;
}

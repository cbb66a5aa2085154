import { parse } from "#csv-parse";
import { Fault } from "../errors.ts";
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

/** Visits each row of a text whose lines end in `\n`. */
export function eachRow(text: string, { separator, width, limit }: RowOptions, visit: (row: Row) => void): void {
  // The parser passes over empty lines without counting them, so rows are matched to these lines to get their numbers.
  const lines = text.replace(/^[^\S\n]+$/gm, "").split("\n");
  if (lines.some((line) => line.length > LONGEST_ROW)) throw new Fault((says) => says.rowTooLong);
  let hasOpenQuote = false;
  // The parser is ten times slower on a row that is not as wide as the first, which may be a title. So we add the first.
  const [, ...rows] = parse(`${Array(width).fill("x").join(separator)}\n${lines.join("\n")}`, {
    delimiter: separator,
    record_delimiter: "\n",
    ltrim: true,
    relax_quotes: true,
    relax_column_count: true,
    skip_empty_lines: true,
    to: limit && limit + 1,
    // With the options above, a quotation mark that is never closed is the only error left.
    skip_records_with_error: true,
    on_skip() {
      hasOpenQuote = true;
    },
  });
  let linesRead = 0;
  for (const cells of rows) {
    while (lines[linesRead] === "") linesRead++;
    visit(makeRow(linesRead + 1, cells.map(withoutLeftQuotes)));
    linesRead += cells.reduce((sum, cell) => sum + (cell.match(/\n/g)?.length ?? 0), 1);
  }
  if (hasOpenQuote) throw new Fault((says) => says.openQuote(linesRead));
}

/** The rows to survey. */
export function firstRows(text: string, separator: string): Row[] {
  const rows: Row[] = [];
  try {
    eachRow(text.slice(0, LONGEST_ROW), { separator, width: 1, limit: ROWS_SURVEYED }, (row) => rows.push(row));
  } catch (error) {
    // This may be the wrong separator. If it is the right one, the full reading meets the same fault and reports it.
    if (!(error instanceof Fault)) throw error;
  }
  return rows;
}

/** The parser keeps a cell's quotes when a space follows them. */
function withoutLeftQuotes(cell: string): string {
  return cell.replace(/^"([^"]*)" +$/, "$1");
}

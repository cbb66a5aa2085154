import { parse } from "#csv-parse";
import { Fault } from "../errors.ts";
import { makeRow, type Row } from "./column-profile.ts";
import { ROWS_SURVEYED } from "./table.ts";

const LONGEST_ROW = 1_000_000;

/** The rows of a text whose lines end in `\n`. */
export function csvRows(text: string, separator: string): Iterable<Row> {
  return parseRows(text, separator, firstRows(text, separator).at(-1)?.cells.length ?? 1);
}

/** `width` is how many cells most rows have, and affects only speed. */
function* parseRows(text: string, separator: string, width: number, limit?: number): Generator<Row> {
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
    // The parser keeps a cell's quotes when a space follows them.
    const unquoted = cells.map((cell) => cell.replace(/^"([^"]*)" +$/, "$1"));
    yield makeRow(linesRead + 1, unquoted);
    linesRead += cells.reduce((sum, cell) => sum + (cell.match(/\n/g)?.length ?? 0), 1);
  }
  if (hasOpenQuote) throw new Fault((says) => says.openQuote(linesRead));
}

/** The rows to survey. */
export function firstRows(text: string, separator: string): Row[] {
  const rows: Row[] = [];
  try {
    for (const row of parseRows(text.slice(0, LONGEST_ROW), separator, 1, ROWS_SURVEYED)) rows.push(row);
  } catch (error) {
    // This may be the wrong separator. If it is the right one, the full reading meets the same fault and reports it.
    if (!(error instanceof Fault)) throw error;
  }
  return rows;
}

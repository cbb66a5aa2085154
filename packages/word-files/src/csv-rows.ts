import { CsvError, parse } from "#csv-parse";
import type { Row } from "./column-profile.ts";
import { Refusal } from "./refusal.ts";
import { makeRow } from "./table.ts";

interface RowOptions {
  readonly separator: string;
  /** How many cells most rows have. It affects only speed. */
  readonly width: number;
  /** Stop after this many rows. */
  readonly limit?: number;
}

const LONGEST_ROW = 1_000_000;

/** Visits each row of a text whose lines end in `\n`, and keeps none. */
export function eachRow(text: string, { separator, width, limit }: RowOptions, visit: (row: Row) => void): void {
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

  // The parser's own limit does not count separators.
  if (longestLine(text) > LONGEST_ROW)
    throw new Refusal("has a row of over a million characters. Put each word on a row of its own.");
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
    const where = lastLine === 0 ? "in its first row" : `in the row after line ${lastLine}`;
    throw new Refusal(`has a quotation mark that is never closed, ${where}. Close it or remove it.`);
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

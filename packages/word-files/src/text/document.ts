import { isNumberedHeading, surveyPlainText } from "@wordgames/core/words/lists";
import { entriesOnly, joinReadings, type ReaderOptions, type Reading, relay } from "../content.ts";
import { BadChoice, Fault } from "../errors.ts";
import { countWords, type Row } from "../tables/column-profile.ts";
import { readTable } from "../tables/table.ts";
import { textsOf } from "../wording.ts";
import { readText } from "./text.ts";

interface TextBlock {
  readonly firstLine: number;
  /** With Markdown's marks for headings, list items and bold. */
  readonly lines: readonly string[];
}

interface TableBlock {
  /** Whether the first row is a header by the format's own rules. */
  readonly hasHeader: boolean;
  rows(): Iterable<Row>;
}

export type Block = TextBlock | TableBlock;

/** Each table makes two blocks. With more than this, choosing each table's columns would take too long. */
const MAX_BLOCKS = 4000;

/** A document of text and tables. Each table is a group, named by the heading above it. */
export function readDocument(blocks: readonly Block[], options: ReaderOptions): Reading {
  const texts = blocks.filter((block) => "lines" in block);
  if (texts.length === blocks.length) return readText(texts.flatMap(({ lines }) => lines).join("\n"), options);
  if (blocks.length > MAX_BLOCKS) throw new Fault((says) => says.tooManyTables(MAX_BLOCKS / 2));

  const parts: [string[], Reading][] = [];
  const badChoices: BadChoice[] = [];
  let heading: string[] = [];
  for (const [at, block] of blocks.entries()) {
    try {
      if ("rows" in block) {
        parts.push([heading, readTable(block.rows, options, { hasHeader: block.hasHeader })]);
        continue;
      }
      const headingAt = at + 1 < blocks.length ? headingIndex(block.lines) : -1;
      if (headingAt >= 0) heading = [headingName(block.lines[headingAt] ?? "")];
      const lines = block.lines.map((line, index) => (index === headingAt ? "" : line));
      parts.push([[], besideTables({ ...block, lines }, options)]);
    } catch (error) {
      // Another table may have the column that was asked for.
      if (!(error instanceof BadChoice)) throw error;
      badChoices.push(error);
    }
  }
  if (badChoices[0] && !parts.some(([, { columns }]) => columns)) throw badChoices[0];
  return joinReadings(parts);
}

/** The line that names the table below: the last heading, or else a short last line. */
function headingIndex(lines: readonly string[]): number {
  const marked = lines.findLastIndex(isHeading);
  const last = lines.findLastIndex((line) => line.trim() !== "");
  const isShort = /^\p{L}[^.!?:=_–—-]*:?$/u.test(lines[last] ?? "") && countWords(lines[last] ?? "") <= 4;
  const isList = lines.slice(marked + 1).filter((line) => /^\s*(?:[-*+]|\d+[.)])\s/.test(line)).length > 1;
  if (marked >= 0 && !isList) return marked;
  return isShort ? last : -1;
}

/** Beside a table, text is played only if it is plainly a list too. The rest is a worksheet's instructions. */
function besideTables({ firstLine, lines }: TextBlock, options: ReaderOptions): Reading {
  const text = lines.join("\n");
  const plain = surveyPlainText(text, options);
  let [entries, short, firstEntry] = [0, 0, 0];
  plain.readInto(
    entriesOnly((line, entry) => {
      firstEntry ||= line;
      entries++;
      if (countWords(entry.replaceAll(" / ", "/")) <= 2) short++;
    }),
  );
  const isList = (plain.form === "items" || plain.form === "clues") && short > 2 && short * 3 >= entries * 2;
  if (!isList) {
    return {
      addTo(list) {
        for (const [at, line] of lines.entries()) {
          if (/^(?!#).*\p{L}/u.test(line))
            list.skip(firstLine + at, line.replaceAll("**", ""), textsOf(options).outsideTable);
        }
      },
    };
  }
  const { addTo } = readText(text, options);
  // By itself the list would take a lone heading for its title. Here it names one group among others.
  const above = lines.slice(0, firstEntry - 1).findLast(isHeading);
  return {
    addTo(list) {
      if (above !== undefined) list.startGroup([headingName(above)]);
      addTo(
        relay(list, {
          add: (line, entry, clue, sentence) => list.add(firstLine - 1 + line, entry, clue, sentence),
          skip: (line, entry, reason) => entry !== above && list.skip(firstLine - 1 + line, entry, reason),
        }),
      );
    },
  };
}

function isHeading(line: string): boolean {
  return /^#+\s|^\*\*[^*]+\*\*:?$/.test(line) || isNumberedHeading(line);
}

function headingName(line: string): string {
  return line
    .replace(/^[#\s]+|\*\*/g, "")
    .trim()
    .replace(/:$/, "");
}

import { hasLetters, isNumberedHeading, surveyPlainText, WordListBuilder } from "@wordgames/core/words/lists";
import { joinReadings, type ReaderOptions, type Reading, relay } from "../content.ts";
import { BadChoice, Fault } from "../errors.ts";
import { nameWords } from "../names.ts";
import { countWords, type Row } from "../tables/column-profile.ts";
import { hasContent, readTable, sampleOf } from "../tables/table.ts";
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
export function readDocument(written: readonly Block[], options: ReaderOptions): Reading {
  if (written.length > MAX_BLOCKS) throw new Fault((says) => says.tooManyTables(MAX_BLOCKS / 2));
  const blocks = written.filter((block, at) => "lines" in block || at > 1 || !isSummary(block, written));
  if (blocks.every((block) => "lines" in block)) {
    const lines: string[] = [];
    for (const block of blocks) for (const [at, line] of block.lines.entries()) lines[block.firstLine - 1 + at] = line;
    return readText(lines.join("\n"), options);
  }

  const parts: [string[], Reading][] = [];
  const badChoices: BadChoice[] = [];
  let heading: string[] = [];
  for (const [at, block] of blocks.entries()) {
    try {
      if ("rows" in block) {
        parts.push([heading, readTable(block.rows, options, { hasHeader: block.hasHeader })]);
        continue;
      }
      const headingAt = "rows" in (blocks[at + 1] ?? block) ? headingIndex(block.lines) : -1;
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

/** The first table may be one of contents, whose rows have a figure and name a heading: `Stage 1 | 20`, or `1 | 20`. */
function isSummary({ rows }: TableBlock, blocks: readonly Block[]): boolean {
  const key = (text: string) => `\n${nameWords(text.slice(0, 200)).join(" ")} `;
  const headings = blocks.flatMap((block) => ("lines" in block ? block.lines.filter(isHeading).map(key) : [])).join("");
  const [header, ...body] = sampleOf(rows(), hasContent).map(({ cells }) => cells.slice(0, 3));
  const isHeadingOf = (cells: string[]) =>
    [...cells.filter(hasLetters), `${header?.[0]} ${cells[0]}`].some((cell) => headings.includes(key(cell)));
  return body.filter((cells) => /\d/.test(cells.join()) && isHeadingOf(cells)).length > Math.max(1, body.length / 2);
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
  const [plain, found] = [surveyPlainText(text, options), new WordListBuilder()];
  plain.readInto(found);
  const short = found.build().words.filter((word) => countWords(word) <= 2).length;
  const isListed = plain.form === "items" || plain.form === "clues" || /^(?:[^\s,]+, ){2}[^\s,]+/m.test(text);
  const isList = isListed && short > 1 && short * 3 >= (found.lines.length + found.unplayable.length) * 2;
  const reading = isList ? readText(text, options) : undefined;
  // By itself the list would take a lone heading for its title. Here it names one group among others.
  const above = lines.slice(0, (found.lines[0] ?? 1) - 1).findLast(isHeading);
  return {
    addTo(list) {
      const inPlace = relay(list, {
        add: (line, ...entry) => list.add(firstLine - 1 + line, ...entry),
        skip: (line, entry, reason) => entry !== above && list.skip(firstLine - 1 + line, entry, reason),
      });
      if (reading && above !== undefined) list.startGroup([headingName(above)]);
      reading?.addTo(inPlace);
      for (const [at, line] of reading ? [] : lines.entries()) {
        if (/^(?!#).*\p{L}/u.test(line))
          list.skip(firstLine + at, line.replaceAll("**", ""), textsOf(options).outsideTable);
      }
    },
  };
}

function isHeading(line: string): boolean {
  return /^#+\s|^\*\*[^*]+\*\*:?$/.test(line) || isNumberedHeading(line);
}

function headingName(line: string): string {
  return line.replace(/^[#\s]+|\*\*/g, "").replace(/:?\s*$/, "");
}

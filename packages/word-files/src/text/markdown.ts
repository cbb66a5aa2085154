import type { Content, ReaderOptions } from "../content.ts";
import { TABLE_RULE } from "../detect.ts";
import { checkEntriesOf } from "../limits.ts";
import { makeRow } from "../tables/column-profile.ts";
import { type Block, readDocument } from "./document.ts";

const MAX_CELLS = 1000;

/** Markdown that holds a table. Without one, it is plain text. */
export function readMarkdown(text: string, options: ReaderOptions): Content {
  const lines = text.split(/\r\n?|\n/);
  const blocks: Block[] = [];
  let textStart = 0;
  for (let at = 1; at < lines.length; at++) {
    if (!TABLE_RULE.test(lines[at] as string) || !lines[at - 1]?.includes("|")) continue;
    const start = at - 1;
    while (lines[at + 1]?.includes("|")) at++;
    const end = at + 1;
    blocks.push({ firstLine: textStart + 1, lines: lines.slice(textStart, start) });
    blocks.push({
      // A table without a header has a row of empty cells in its place.
      hasHeader: /[^\s|]/.test(lines[start] as string),
      *rows() {
        for (let row = start; row < end; row++) {
          const line = lines[row] as string;
          if (!TABLE_RULE.test(line)) yield makeRow(row + 1, cellsOf(line));
        }
      },
    });
    textStart = end;
  }
  blocks.push({ firstLine: textStart + 1, lines: lines.slice(textStart) });
  const reading = readDocument(blocks, options);
  checkEntriesOf(reading, text);
  return { format: "Markdown", ...reading };
}

function cellsOf(line: string): string[] {
  return line
    .trim()
    .replace(/^\||(?<!\\)\|$/g, "")
    .split(/(?<!\\)\|/, MAX_CELLS)
    .map((cell) =>
      cell
        .replace(/\[([^[\]]*)\]\([^()\s]*\)/g, "$1")
        .replace(/<br\s*\/?>/gi, " ")
        .replace(/(?<![\\\p{L}_*])(\*\*|__|[*_`])(?=[^\s*_])([^*_`]+)\1/gu, "$2")
        .replace(/\\([|*_])/g, "$1"),
    );
}

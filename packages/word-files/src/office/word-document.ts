import mammoth from "mammoth";
import type { Content, ReaderOptions } from "../content.ts";
import { Fault } from "../errors.ts";
import { makeRow, type Row } from "../tables/column-profile.ts";
import { type Block, readDocument } from "../text/document.ts";
import { walkXml, type XmlElement } from "../xml.ts";
import { type Parts, repack } from "./parts.ts";

/** The library builds a tree of the whole document, at about three kilobytes for each element. */
const MAX_ELEMENTS = 150_000;
/** References to pictures, links and notes. They are removed because their parts were not unpacked. */
const REFERENCES = /<w:(?:footnote|endnote|comment)Reference\b[^<>]*\/>|\sr:(?:id|embed|link)="[^"]*"/g;
const STYLES = [
  "p[style-name='Title'] => h1:fresh",
  "p[style-name='Subtitle'] => h1:fresh",
  "p[style-name^='List Bullet'] => ul > li:fresh",
  "p[style-name^='List Number'] => ol > li:fresh",
];
const PARAGRAPH = /^(p|li|h[1-6])$/;

/** A `.docx` file. Its paragraphs are read as lines of text, and a line's number counts paragraphs and rows. */
export async function readWordDocument(parts: Parts, options: ReaderOptions): Promise<Content> {
  const elements = [...parts.values()].reduce(
    (count, xml) => count + xml.length - xml.replace(/<(?!\/)/g, "").length,
    0,
  );
  if (elements > MAX_ELEMENTS) throw new Fault((says) => says.documentTooLong);
  return { format: "DOCX", ...readDocument(blocksOf(await toHtml(parts)), options) };
}

async function toHtml(parts: Parts): Promise<string> {
  const { buffer } = repack(new Map([...parts].map(([name, xml]) => [name, xml.replace(REFERENCES, "")])));
  // The library's build for browsers reads the first of these, and its build for Node the second.
  const input = { arrayBuffer: buffer, buffer };
  try {
    return (await mammoth.convertToHtml(input, { styleMap: STYLES, ignoreEmptyParagraphs: false })).value;
  } catch {
    throw new Fault((says) => says.damagedDocument);
  }
}

function blocksOf(html: string): Block[] {
  const blocks: Block[] = [];
  let lines: string[] = [];
  /** The paragraphs of each cell of each row, inside a table. A table within a cell is just more of its text. */
  let table: string[][][] = [];
  let [firstLine, tableDepth, listDepth] = [1, 0, 0];
  const current = () => (tableDepth > 0 ? (table.at(-1)?.at(-1) ?? []) : lines);
  const write = (text: string) => current().push((current().pop() ?? "") + text);

  function open({ name }: XmlElement): void {
    if (name === "table") tableDepth++;
    else if (name === "ul" || name === "ol") listDepth++;
    else if (name === "tr" && tableDepth === 1) table.push([]);
    else if (/^t[dh]$/.test(name) && tableDepth === 1) table.at(-1)?.push([]);
    else if (name === "br") current().push("");
    else if (name === "strong") write("**");
    else if (name === "li") current().push(`${"  ".repeat(listDepth - 1)}- `);
    else if (PARAGRAPH.test(name)) current().push(name === "p" ? "" : `${"#".repeat(Number(name[1]))} `);
  }

  function close({ name, attributes }: XmlElement): void {
    if (name === "strong") write("**");
    else if (name === "ul" || name === "ol") listDepth--;
    else if (/^t[dh]$/.test(name) && tableDepth === 1) {
      for (let spanned = 1; spanned < Math.min(Number(attributes.colspan), 64); spanned++) table.at(-1)?.push([]);
    } else if (name === "table" && --tableDepth === 0) endTable();
  }

  function endTable(): void {
    // A table of one row, with paragraphs in its cells, only sets a list out in columns.
    if (table.length === 1 && table[0]?.some((cell) => cell.length > 1)) lines = lines.concat(table.flat(2));
    else {
      const start = firstLine + lines.length;
      const rows: Row[] = table.flatMap(rowsIn).map((cells, at) => makeRow(start + at, cells));
      blocks.push({ firstLine, lines: lines.map(tidy) }, { hasHeader: false, rows: () => rows });
      [firstLine, lines] = [start + rows.length, []];
    }
    table = [];
  }

  walkXml(html, { open, close, text: write, fault: () => new Fault((says) => says.damagedDocument) });
  return [...blocks, { firstLine, lines: lines.map(tidy) }];
}

/** Splits a row into several if each of its cells holds a list, as under the headings "Week 1" and "Week 2". */
function rowsIn(cells: readonly (readonly string[])[]): string[][] {
  const texts = cells.map((cell) => cell.map((text) => text.replace(/^#+ |\*\*/g, "")).filter((text) => text.trim()));
  const sizes = texts.map(({ length }) => length).filter((size) => size > 0);
  if (sizes.length === 0 || sizes.some((size) => size < 3)) return [texts.map((cell) => cell.join(" "))];
  return Array.from({ length: Math.max(...sizes) }, (_, at) => texts.map((cell) => cell[at] ?? ""));
}

/** Moves spaces out of bold text, which Word allows and Markdown does not. An empty item or heading becomes blank. */
function tidy(line: string): string {
  const tidied = line.replace(/\*\*([^*]*)\*\*/g, (_bold, text: string) =>
    text.trim() ? text.replace(/\S(?:.*\S)?/s, "**$&**") : text,
  );
  return /^\s*(?:-|#+)\s*$/.test(tidied) ? "" : tidied;
}

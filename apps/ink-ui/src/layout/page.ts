import type { Page } from "@wordgames/core";
import { beside, type Drawing, padLine, type Size, span, stacked, wrapped } from "../drawing/drawing.ts";
import { widthOf } from "../drawing/width.ts";
import type { Look } from "../look/look.ts";
import { arrange } from "./arrangement.ts";
import { drawKeys, innerWidth, type KeyHint, roomFor, type Sheet } from "./sheet.ts";

const INDENT = "  ";
const COLUMN_GAP = 2;
const NARROWEST_LAST_COLUMN = 18;

/** In columns, of which the last may wrap. Where even that is too wide, each row is a paragraph. */
function drawTable([headings = [], ...rows]: NonNullable<Page["table"]>, width: number, { palette }: Look): Drawing {
  const widths = headings.map((_, at) => Math.max(...[headings, ...rows].map((row) => widthOf(row[at] ?? ""))));
  const last = widths.pop() ?? 0;
  const left = widths.reduce((rest, column) => rest - column - COLUMN_GAP, width);
  if (left < Math.min(last, NARROWEST_LAST_COLUMN)) {
    return rows.flatMap(([first = "", ...cells]) => [
      ...wrapped(`${headings[0]} ${first}`.trim(), width, palette.accent),
      ...wrapped(labelled(headings.slice(1), cells), width),
    ]);
  }
  return [headings, ...rows].flatMap((row, rowAt) => {
    const cells = [...widths, Math.min(last, left)].map((column, at) =>
      wrapped(row[at] ?? "", column, rowAt === 0 ? palette.accent : undefined).map((line) => padLine(line, column)),
    );
    return beside(cells, COLUMN_GAP);
  });
}

/** A row of a table as a sentence. */
export function labelled(headings: readonly string[], cells: readonly string[]): string {
  return cells.flatMap((cell, at) => (cell === "" ? [] : [`${headings[at]}: ${cell}`])).join(", ");
}

/** A sentence that wraps is indented after its first line, to set it apart from the next. */
function drawSentence(text: string, width: number): Drawing {
  if (widthOf(text) <= width) return [[span(text)]];
  return wrapped(text, width - INDENT.length).map((line, at) => (at === 0 ? line : [span(INDENT), ...line]));
}

export function drawPage(
  { table, lines }: Page,
  width: number,
  look: Look,
  order: "table" | "lines" = "table",
): Drawing {
  const parts = [
    table === undefined ? [] : drawTable(table, width, look),
    lines.flatMap((line) => drawSentence(line, width)),
  ];
  return stacked(order === "table" ? parts : parts.reverse(), 1);
}

export interface ScrolledSheet extends Sheet {
  /** The furthest that the content can scroll, and how many of its lines are in view. */
  readonly limit: number;
  readonly height: number;
}

/** As much of a long drawing as fits, from line `offset`, with a scroll bar. */
export function layOutScrolled(
  draw: (width: number) => Drawing,
  offset: number,
  keys: readonly KeyHint[],
  window: Size,
  look: Look,
): ScrolledSheet {
  const { glyphs, palette } = look;
  const width = innerWidth(window);
  const whole = draw(width);
  const plainFooter = drawKeys(keys, width, look);
  if (whole.length <= roomFor(window, plainFooter).height) {
    return { body: arrange([[whole]], 0, 0), footer: plainFooter, limit: 0, height: whole.length };
  }
  const footer = drawKeys([{ key: glyphs.upDown, label: "scroll" }, ...keys], width, look);
  const { height } = roomFor(window, footer);
  const content = draw(width - 2);
  const limit = content.length - height;
  const top = Math.min(offset, limit);
  const thumb = Math.max(1, Math.floor((height * height) / content.length));
  const thumbTop = Math.round((top / limit) * (height - thumb));
  const shown = content.slice(top, top + height).map((line, at) => {
    const isThumb = at >= thumbTop && at < thumbTop + thumb;
    const bar = isThumb ? span(glyphs.blocks ? "█" : "#", palette.accent) : span(glyphs.box[5], palette.faint);
    return [...padLine(line, width - 1), bar];
  });
  return { body: arrange([[shown]], 0, 0), footer, limit, height };
}

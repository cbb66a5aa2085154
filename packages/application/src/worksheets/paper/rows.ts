// A page of numbered rows, which share out its height.
import { html, type Markup } from "../../html.ts";
import type { Block } from "./lists.ts";
import { emOf, emsOf, LARGEST_TYPE, mm, SMALLEST_TYPE, sum, TYPE_SIZES, textHeight, typeToFit } from "./measure.ts";
import { PAGE } from "./page.ts";

export const NUMBER_WIDTH = 8;
export const CELL_GAP = 3;
/** Above and below a row's text together, with its rule. */
export const ROW_PADDING = 0.9;
/** Narrow-ruled paper has lines this far apart. */
export const WRITING_HEIGHT = 6.4;
const TALLEST_ROW = 17;

export interface Cell {
  readonly markup: Markup;
  /** In millimetres. One cell of each row goes without, and takes what is left. */
  readonly width?: number;
  readonly look?: "line" | "box";
  heightAt?(points: number, width: number): number;
}

export interface RowsOptions {
  /** The height for the rows and what goes with them. */
  readonly room: number;
  /** Whether pupils write in the rows. */
  readonly isWrittenIn: boolean;
  /** Whether a rule runs under the whole of each row. */
  readonly isRuled?: boolean;
  readonly above?: Block;
  /** In points. Larger type would break a word across two lines. */
  readonly largest?: number;
}

export function textCell(text: string, attributes: Markup, width?: number, isBold = false): Cell {
  const markup = isBold ? html`<b ${attributes}>${text}</b>` : html`<span ${attributes}>${text}</span>`;
  return { markup, width, heightAt: textHeight(text, isBold) };
}

export const emptyCell = (look: Cell["look"], width?: number): Cell => ({ markup: html``, look, width });

/** How long a line a child needs for the longest of some words. */
export function lineWidthFor(words: readonly { readonly written: string }[]): number {
  return Math.min(95, Math.max(52, 4.5 * Math.max(...words.map(({ written }) => written.length))));
}

/** The width of a column of answers, and the largest type that keeps each on one line. */
export function answerColumnFor(words: readonly { readonly answer: string }[]): { width: number; largest: number } {
  const ems = Math.max(...words.map(({ answer }) => emsOf(answer, true)));
  const width = Math.min(70, Math.max(32, emOf(LARGEST_TYPE) * ems));
  return { width, largest: typeToFit(ems, width) };
}

export function cellsMarkup(cells: readonly Cell[]): Markup[] {
  return cells.map(
    ({ markup, width, look }) =>
      html`<div class="${look ?? "text"}" style="${width === undefined ? "flex:1" : `width:${mm(width)}`}">${markup}</div>`,
  );
}

function heightOf(cells: readonly Cell[], points: number): number {
  const left = PAGE.width - NUMBER_WIDTH - sum(cells.map(({ width = 0 }) => width + CELL_GAP));
  return ROW_PADDING + Math.max(...cells.map((cell) => cell.heightAt?.(points, cell.width ?? left) ?? 0));
}

/** Takes the largest type at which the rows fit, and then makes them as tall as they can be. */
export function rowsBody(
  rows: readonly (readonly Cell[])[],
  { room, isWrittenIn, isRuled = false, above, largest = LARGEST_TYPE }: RowsOptions,
): { readonly points: number; readonly body: Markup; readonly fits: boolean } {
  const fitsAt = (points: number, least: number): boolean =>
    sum(rows.map((cells) => Math.max(least, heightOf(cells, points)))) + (above?.heightAt(points) ?? 0) <= room;
  const leastAt = (points: number): number => Math.max(isWrittenIn ? WRITING_HEIGHT : 0, 1.7 * emOf(points));
  const fitting = TYPE_SIZES.find((size) => size <= largest && fitsAt(size, leastAt(size)));
  const points = fitting ?? SMALLEST_TYPE;
  let height = isWrittenIn ? TALLEST_ROW : 2.2 * emOf(points);
  while (height > leastAt(points) && !fitsAt(points, height)) height -= 0.1;
  const lines = rows.map(
    (cells, at) => html`<li style="flex-basis:${mm(height)}"><b>${at + 1}</b>${cellsMarkup(cells)}</li>\n`,
  );
  // Without rules, it is hard to see which row a second line of text belongs to.
  const wraps = rows.some((cells) => heightOf(cells, points) > ROW_PADDING + 2 * emOf(points));
  const look = isRuled ? "rows ruled" : wraps ? "rows ruled boxed" : "rows";
  const body = html`${above?.markup}<ol class="${look}">${lines}</ol>`;
  return { points, body, fits: fitting !== undefined };
}

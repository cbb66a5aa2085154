// A grid above its text. It is drawn with lines alone, since printers leave out backgrounds.
import type { Layout, Square } from "@wordgames/core/puzzles";
import { capital, type Language } from "@wordgames/core/words";
import { html, type Markup } from "../../html.ts";
import type { Block } from "./lists.ts";
import { mm, SMALLEST_TYPE, sum, TYPE_SIZES } from "./measure.ts";
import { PAGE } from "./page.ts";

/** A square's side, in the units of the drawing. */
export const SIDE = 20;
/** In millimetres: the squares of a newspaper's crossword, and those of an infant's exercise book. */
const SQUARE = { smallest: 6, largest: 16 } as const;
/** Around the grid, in squares, so that its outer lines are whole. */
const EDGE = 0.05;
export const ABOVE_GRID = 3;
const RIGHT_TO_LEFT = /[\p{Script=Hebrew}\p{Script=Arabic}]/u;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export const nameOf = ({ row, column }: Square): string => `${row},${column}`;

/** Gives the middle of a square. In Hebrew and Arabic, across is from right to left. */
export function centresOf({ width, entries }: Layout): (square: Square) => Point {
  const isMirrored = entries.every(({ word }) => RIGHT_TO_LEFT.test(word));
  return ({ row, column }) => ({ x: SIDE * ((isMirrored ? width - 1 - column : column) + 0.5), y: SIDE * (row + 0.5) });
}

export function inCase(letter: string, language: Language, lowerCase = false): string {
  return lowerCase ? letter : capital(letter, language.tag);
}

export function letterAt({ x, y }: Point, letter: string, look = ""): Markup {
  return html`<text x="${x}" dy=".35em" y="${y}"${look && html` class="${look}"`}>${letter}</text>`;
}

/** A small number in the corner of a square. */
export function numberAt({ x, y }: Point, number: number | string): Markup {
  return html`<text class="number" x="${x - SIDE / 2 + 1}" y="${y - SIDE / 2 + 6}">${number}</text>`;
}

/** Type and squares shrink together, so that neither is large while the other is cramped. */
export function gridBody(
  { width, height }: Layout,
  drawing: Markup,
  blocks: readonly Block[],
  room: number,
): { readonly points: number; readonly body: Markup; readonly fits: boolean } {
  const [across, down] = [width + 2 * EDGE, height + 2 * EDGE];
  const widest = Math.min(SQUARE.largest, PAGE.width / across);
  const squareAt = (points: number): number =>
    Math.min(widest, (room - ABOVE_GRID - sum(blocks.map((block) => block.heightAt(points)))) / down);
  const wanted = (points: number): number => Math.min(widest, SQUARE.smallest + 0.8 * (points - SMALLEST_TYPE));
  const points = TYPE_SIZES.find((size) => squareAt(size) >= wanted(size)) ?? SMALLEST_TYPE;
  const square = Math.max(1, squareAt(points));
  const box = [-EDGE, -EDGE, across, down].map((length) => Math.round(length * SIDE)).join(" ");
  const size = `width:${mm(across * square)};height:${mm(down * square)}`;
  const body = html`<svg viewBox="${box}" style="${size}">${drawing}</svg>\n${blocks.map(({ markup }) => markup)}`;
  return { points, body, fits: square >= SQUARE.smallest };
}

import type { Mark, MarkedLetter } from "@wordgames/core";
import { BRACKETS } from "../look/glyphs.ts";
import type { Look } from "../look/look.ts";
import { type Drawing, padText, type Span, type Style, span } from "./drawing.ts";
import { capital } from "./width.ts";

/** How a game's letters are drawn. Every tile is as wide as the widest letter needs, which keeps the columns aligned. */
export interface Pen extends Look {
  readonly lang?: string;
  readonly letterWidth: number;
}

export function face({ letter, mark }: MarkedLetter, pen: Pen): string {
  const [left, right] = BRACKETS[mark];
  return left + padText(capital(letter, pen.lang), pen.letterWidth) + right;
}

export function keyCap(key: MarkedLetter, pen: Pen): Span {
  // A letter that missed its place may still be in the word, so its key must not look spent.
  return span(face(key, pen), pen.palette.keys[key.mark === "miss" ? "untried" : key.mark]);
}

export function outlined(text: string, width: number, style: Style, edge: Style, { glyphs }: Look): Drawing {
  const [topLeft, topRight, bottomLeft, bottomRight, across, down] = glyphs.box;
  return [
    [span(topLeft + across.repeat(width) + topRight, edge)],
    [span(down, edge), span(padText(text, width), style), span(down, edge)],
    [span(bottomLeft + across.repeat(width) + bottomRight, edge)],
  ];
}

/** `text` is a letter between two brackets or spaces. Three lines tall: filled where the style has a fill, and outlined otherwise. */
export function largeTile(text: string, mark: Mark, pen: Pen, edge: Style = pen.palette.faint): Drawing {
  const style = pen.palette.tiles[mark];
  const width = pen.letterWidth + 2;
  const isFilled = style.backgroundColor !== undefined || style.inverse === true;
  if (!isFilled || !pen.glyphs.blocks) return outlined(text, width, style, edge, pen);
  const fill = { color: style.backgroundColor };
  const quiet = { ...style, bold: false, color: pen.palette.brackets[mark] ?? style.color };
  const middle = [
    span(` ${text.slice(0, 1)}`, quiet),
    span(text.slice(1, -1), style),
    span(`${text.slice(-1)} `, quiet),
  ];
  return [[span("▄".repeat(width + 2), fill)], middle, [span("▀".repeat(width + 2), fill)]];
}

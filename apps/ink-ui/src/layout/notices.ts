import type { Message } from "@wordgames/core";
import { type Drawing, type Line, shortened, span, textOf, wrapped } from "../drawing/drawing.ts";
import { graphemes, widthOf } from "../drawing/width.ts";
import type { Look } from "../look/look.ts";

export function drawMessages(messages: readonly Message[], width: number, { glyphs, palette }: Look): Drawing {
  return messages.flatMap(({ tone, text }) => wrapped(glyphs.tones[tone] + text, width, palette.tones[tone]));
}

/** The first `most` lines, ending in an ellipsis if there were more. */
export function clipped(drawing: Drawing, most: number, width: number, { glyphs }: Look): Drawing {
  const last = drawing[most - 1];
  if (drawing.length <= most || last === undefined) return drawing.slice(0, most);
  const text = shortened(textOf(last).trimEnd() + glyphs.ellipsis, width, glyphs.ellipsis);
  return [...drawing.slice(0, most - 1), [span(text, last[0]?.style)]];
}

/** With blank lines after it, so that what is around it keeps its place as it grows and shrinks. */
export function atLeast(lines: number, drawing: Drawing): Drawing {
  return [...drawing, ...Array.from({ length: lines - drawing.length }, () => [])];
}

/** The end of what is being typed, and a caret. */
export function drawTyping(text: string, width: number, { glyphs, palette }: Look): Line {
  const letters = graphemes(text).slice(-width);
  while (widthOf(letters.join("")) >= width) letters.shift();
  return [span(letters.join(""), { bold: true }), span(glyphs.caret, palette.accent)];
}

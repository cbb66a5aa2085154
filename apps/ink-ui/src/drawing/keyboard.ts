import type { MarkedLetter } from "@wordgames/core";
import { centred, type Drawing, evenGroups, spaces, stacked } from "./drawing.ts";
import { keyCap, type Pen } from "./tiles.ts";

export type Keyboard = readonly (readonly MarkedLetter[])[];

/** Keeps the keyboard's own rows where they fit `width`, and otherwise runs the keys together in rows that do. */
export function drawKeyboard(keyboard: Keyboard, width: number, roomy: boolean, pen: Pen): Drawing {
  const keyWidth = pen.letterWidth + 2;
  const longest = Math.max(0, ...keyboard.map(({ length }) => length));
  const gap = roomy && longest * (keyWidth + 1) - 1 <= width ? 1 : 0;
  const most = Math.floor((width + gap) / (keyWidth + gap));
  const rows = longest <= most ? keyboard : evenGroups(keyboard.flat(), most);
  // With no gaps, the untried keys' fill would run together into a slab.
  const keys = gap > 0 ? pen.palette.keys : { ...pen.palette.keys, untried: { bold: true } };
  const keyPen = { ...pen, palette: { ...pen.palette, keys } };
  const lines = rows.map((row) => [row.flatMap((key, at) => [spaces(at > 0 ? gap : 0), keyCap(key, keyPen)])]);
  return centred(stacked(lines, gap));
}

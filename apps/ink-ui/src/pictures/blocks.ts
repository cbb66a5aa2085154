import { GLYPH_HEIGHT, GLYPH_WIDTH } from "./font.ts";

/** A tile's outline tells its mark, as its colour does. */
export type Shape = "square" | "round";

/** Pixels of one colour as text, two to a cell. `width` and `height` count cells. */
function halfBlocks(width: number, height: number, isInk: (x: number, y: number) => boolean): string {
  const cell = (x: number, row: number) => " ▀▄█"[Number(isInk(x, 2 * row)) + 2 * Number(isInk(x, 2 * row + 1))];
  return Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, x) => cell(x, row)).join(""),
  ).join("\n");
}

function inkOf(glyph: readonly string[], scale: number, left: number, top: number): (x: number, y: number) => boolean {
  return (x, y) => glyph[Math.floor((y - top) / scale)]?.[Math.floor((x - left) / scale)] === "#";
}

export function largeLetter(glyph: readonly string[], scale: number): string {
  return halfBlocks(GLYPH_WIDTH * scale, (GLYPH_HEIGHT * scale) / 2, inkOf(glyph, scale, 0, 0));
}

/** A filled tile with its letter cut out, so that the letter has the terminal's background whatever that is. */
export function largeTile(
  glyph: readonly string[],
  shape: Shape,
  { width, height, scale }: { readonly width: number; readonly height: number; readonly scale: number },
): string {
  const [right, bottom] = [width - 1, 2 * height - 1];
  const isLetter = inkOf(glyph, scale, (width - GLYPH_WIDTH * scale) / 2, 2);
  const corner = shape === "round" ? 2 * scale : 0;
  // The top row of pixels is the gap between one row of tiles and the next.
  const isTile = (x: number, y: number) => y > 0 && Math.min(x, right - x) + Math.min(y - 1, bottom - y) >= corner;
  return halfBlocks(width, height, (x, y) => isTile(x, y) && !isLetter(x, y));
}

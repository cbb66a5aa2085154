import type { MarkedLetter } from "@wordgames/core";
import { beside, type Drawing, padText, type Style, span } from "./drawing.ts";
import { face, largeTile, type Pen } from "./tiles.ts";

export type TileSize = "small" | "spaced" | "large";

export interface GridRow {
  /** Fewer than the word's length in a row that is being typed, and none in a row still to come. */
  readonly letters: readonly MarkedLetter[];
  /** Present in the row that is being typed. */
  readonly edge?: Style;
}

function drawTile(tile: MarkedLetter | undefined, edge: Style | undefined, size: TileSize, pen: Pen): Drawing {
  if (size === "large") {
    return largeTile(tile === undefined ? "" : face(tile, pen), tile?.mark ?? "untried", pen, edge);
  }
  if (tile !== undefined) {
    const text = face(tile, pen);
    if (tile.mark !== "absent" && tile.mark !== "miss") return [[span(text, edge ?? pen.palette.tiles[tile.mark])]];
    const { muted } = pen.palette;
    return [[span(text.slice(0, 1), muted), span(text.slice(1, -1)), span(text.slice(-1), muted)]];
  }
  const blank = edge === undefined ? (pen.glyphs.blocks ? pen.glyphs.dot : ".") : "_";
  return [[span(` ${padText(blank, pen.letterWidth)} `, edge ?? pen.palette.faint)]];
}

export function drawGridRow({ letters, edge }: GridRow, length: number, size: TileSize, pen: Pen): Drawing {
  const tiles = Array.from({ length }, (_, at) => drawTile(letters[at], edge, size, pen));
  return beside(tiles, size === "small" ? 0 : 1);
}

// How large the tiles of a phrase can be in the room that there is.

export interface Room {
  readonly width: number;
  readonly height: number;
}

/** How the styles set a board's tiles. All but the last are multiples of a tile's width. */
export interface Setting {
  readonly tileHeight: number;
  readonly wordGap: number;
  readonly lineGap: number;
  /** In pixels. A word is broken over two lines before its tiles get smaller than this. */
  readonly smallestUnbroken: number;
}

const TILE_GAP = 0.1;
/** In pixels. With less room than such tiles need, the page grows. */
const SMALLEST = 14;

const widthOf = (tiles: number): number => tiles * (1 + TILE_GAP) - TILE_GAP;

/** A word that is too long for a line has whole lines to itself. */
function countLines(words: readonly number[], lineWidth: number, wordGap: number): number {
  let [lines, used] = [0, Number.POSITIVE_INFINITY];
  for (const tiles of words) {
    if (used + wordGap + widthOf(tiles) <= lineWidth) used += wordGap + widthOf(tiles);
    else {
      lines += Math.ceil(tiles / Math.max(1, Math.floor((lineWidth + TILE_GAP) / (1 + TILE_GAP))));
      used = widthOf(tiles);
    }
  }
  return lines;
}

export interface Fit {
  /** The width of a tile. */
  readonly size: number;
  /** The height of the phrase with the smallest tiles, which it must be given. */
  readonly leastHeight: number;
  /** Its height with the largest tiles that the width allows. */
  readonly mostHeight: number;
}

/** `words` has the number of tiles in each word. No tile is wider than `largest`. */
export function fitPhrase(words: readonly number[], room: Room, largest: number, setting: Setting): Fit {
  const { tileHeight, wordGap, lineGap, smallestUnbroken } = setting;
  // A board has no room until it has been measured.
  if (room.width === 0) return { size: SMALLEST, leastHeight: 0, mostHeight: 0 };
  const heightAt = (size: number): number =>
    size * (countLines(words, room.width / size, wordGap) * (tileHeight + lineGap) - lineGap);
  const unbroken = Math.max(smallestUnbroken, room.width / widthOf(Math.max(...words)));
  const widest = Math.max(SMALLEST, Math.floor(Math.min(largest, unbroken)));
  let size = widest;
  while (size > SMALLEST && heightAt(size) > room.height) size--;
  return { size, leastHeight: Math.ceil(heightAt(SMALLEST)), mostHeight: Math.ceil(heightAt(widest)) };
}

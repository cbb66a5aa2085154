// Which letters a player should look at again, when rows of tiles cannot all be true.
import type { GridFeedback } from "../engine/feedback.ts";
import type { MarkedLetter } from "../engine/shapes.ts";
import type { Language } from "../words/language.ts";

interface Tile extends MarkedLetter {
  readonly row: number;
  readonly place: number;
}

const isRight = ({ mark }: Tile): boolean => mark === "right";
const isFound = (tile: Tile): boolean => isRight(tile) || tile.mark === "elsewhere";
const placesOf = (tiles: readonly Tile[]): Set<number> => new Set(tiles.map(({ place }) => place));

/** Whether the tiles of one letter disagree on where it stands or, in Tiles, on how often the word has it. */
function disagree(tiles: readonly Tile[], feedback: GridFeedback): boolean {
  const inPlace = placesOf(tiles.filter(isRight));
  if (tiles.some((tile) => !isRight(tile) && inPlace.has(tile.place))) return true;
  if (feedback === "in-place") return false;
  const foundIn = (row: number): number => tiles.filter((tile) => tile.row === row && isFound(tile)).length;
  const fewest = Math.max(inPlace.size, ...tiles.map(({ row }) => foundIn(row)));
  // A letter is marked elsewhere from the left, and absent only once the word has no more of it.
  const comesTooSoon = ({ row, place }: Tile): boolean =>
    tiles.some((later) => later.row === row && later.place > place && later.mark === "elsewhere");
  return tiles.some((tile) => tile.mark === "absent" && (foundIn(tile.row) < fewest || comesTooSoon(tile)));
}

/**
 * The letters whose own marks disagree, and those that claim the same place. Failing both, the letters that are marked
 * elsewhere have no place left to go.
 */
export function lettersAtFault(
  rows: readonly (readonly MarkedLetter[])[],
  feedback: GridFeedback,
  { keyOf }: Language,
): string[] {
  const tiles = rows.flatMap((letters, row) => letters.map((tile, place): Tile => ({ ...tile, row, place })));
  const isSameLetter = (a: Tile, b: Tile): boolean => keyOf(a.letter) === keyOf(b.letter);
  const alike = (tile: Tile): Tile[] => tiles.filter((other) => isSameLetter(tile, other));
  const hasRival = (tile: Tile): boolean =>
    isRight(tile) && tiles.some((other) => isRight(other) && other.place === tile.place && !isSameLetter(tile, other));
  const clashing = tiles.filter((tile) => disagree(alike(tile), feedback) || hasRival(tile));
  const named = clashing.length > 0 ? clashing : tiles.filter(({ mark }) => mark === "elsewhere");
  return named.filter((tile) => named.find((first) => isSameLetter(first, tile)) === tile).map(({ letter }) => letter);
}

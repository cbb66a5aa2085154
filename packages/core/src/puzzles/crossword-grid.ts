// A crossword that is being built: where a word may go, and how large that makes it.
import type { Random } from "../words/random.ts";
import { countLetters, type GridWord, type Spot } from "./grid-words.ts";

/** In choosing a word's place, a crossing is worth this many squares of area. */
const CROSSING_SQUARES = 30;

/** The first and last rows and columns that hold a letter. */
export type Edges = readonly [top: number, left: number, bottom: number, right: number];

export interface Draft {
  readonly spots: readonly Spot[];
  readonly edges: Edges;
  /** The area, and more if the shape is far from square. */
  readonly size: number;
  readonly crossings: number;
}

export interface CrosswordGrid {
  /** How many squares have been looked at, which stands in for time. */
  work(): number;
  edgesOf(spot: Spot): Edges;
  /**
   * Starts again with those of `kept` that are still joined to the first, and then joins the other words in turn. A word
   * is left out if it would bring the size to `limit`.
   */
  build(kept: readonly Spot[], order: readonly GridWord[], limit: number): Draft;
}

/** A word goes where it costs least, give or take `noise` squares. */
export function makeCrosswordGrid(words: readonly GridWord[], random: Random, noise: number): CrosswordGrid {
  // There is room for the words to run any way from the middle, so nothing needs to look for an edge.
  const middle = countLetters(words) + 1;
  const side = 2 * middle + 1;
  const keyOn = new Uint16Array(side * side);
  // The sum of the strides of a square's words says which way is still free.
  const stridesOn = new Uint16Array(side * side);
  let squaresByKey: number[][] = [];
  let spots: Spot[] = [];
  let edges: Edges;
  let crossings = 0;
  let work = 0;

  function edgesOf({ word, start, stride }: Spot): Edges {
    const end = start + (word.keys.length - 1) * stride;
    return [Math.floor(start / side), start % side, Math.floor(end / side), end % side];
  }

  function edgesWith(spot: Spot): Edges {
    const own = edgesOf(spot);
    return [
      Math.min(edges[0], own[0]),
      Math.min(edges[1], own[1]),
      Math.max(edges[2], own[2]),
      Math.max(edges[3], own[3]),
    ];
  }

  /** How many words this one would cross. It is 0 if it would clash with a word, or touch one without crossing it. */
  function crossingsAt({ keys }: GridWord, start: number, stride: number): number {
    const sideways = side + 1 - stride;
    work++;
    if (keyOn[start - stride] || keyOn[start + keys.length * stride]) return 0;
    let count = 0;
    for (let at = 0, square = start; at < keys.length; at++, square += stride) {
      work++;
      if (keyOn[square] === keys[at] && stridesOn[square] === sideways) count++;
      else if (keyOn[square] || keyOn[square - sideways] || keyOn[square + sideways]) return 0;
    }
    return count;
  }

  function cheapestSpot(word: GridWord, limit: number): Spot | undefined {
    let best: Spot | undefined;
    let least = Infinity;
    for (let at = 0; at < word.keys.length; at++) {
      for (const square of squaresByKey[word.keys[at] as number] ?? []) {
        const stride = side + 1 - (stridesOn[square] as number);
        const start = square - at * stride;
        const count = stride && crossingsAt(word, start, stride);
        if (count === 0) continue;
        const spot = { word, start, stride };
        const size = sizeOf(edgesWith(spot));
        if (size >= limit) continue;
        const cost = size - CROSSING_SQUARES * count + random.below(noise);
        if (cost < least) [best, least] = [spot, cost];
      }
    }
    return best;
  }

  function add(spot: Spot): void {
    let square = spot.start;
    for (const key of spot.word.keys) {
      squaresByKey[key] ??= [];
      if (keyOn[square]) crossings++;
      else squaresByKey[key].push(square);
      keyOn[square] = key;
      (stridesOn[square] as number) += spot.stride;
      square += spot.stride;
      work += 4;
    }
    edges = edgesWith(spot);
    spots.push(spot);
  }

  /** An item that has no spot yet may have one once the others are in. */
  function addAll<Item>(items: readonly Item[], spotOf: (item: Item) => Spot | undefined): void {
    const left = items.filter((item) => {
      const spot = spotOf(item);
      if (spot) add(spot);
      return !spot;
    });
    if (left.length < items.length) addAll(left, spotOf);
  }

  function build(kept: readonly Spot[], order: readonly GridWord[], limit: number): Draft {
    for (const squares of squaresByKey) {
      for (const square of squares ?? []) keyOn[square] = stridesOn[square] = 0;
    }
    [squaresByKey, spots, edges, crossings] = [[], [], [middle, middle, middle, middle], 0];
    // Where few words join, putting them in order takes longer than looking at the squares.
    work += 30 * order.length;
    const [first = { word: order[0] as GridWord, start: 0, stride: 1 }, ...others] = kept;
    const shift = middle * side + middle - first.start;
    add({ word: first.word, start: first.start + shift, stride: first.stride });
    addAll(others, ({ word, start, stride }) => {
      const spot = { word, start: start + shift, stride };
      return crossingsAt(word, spot.start, stride) && sizeOf(edgesWith(spot)) < limit ? spot : undefined;
    });
    addAll(
      order.filter((word) => !spots.some((spot) => spot.word === word)),
      (word) => cheapestSpot(word, limit),
    );
    return { spots, edges, size: sizeOf(edges), crossings };
  }

  return { work: () => work, edgesOf, build };
}

function sizeOf(edges: Edges): number {
  const height = edges[2] - edges[0] + 1;
  const width = edges[3] - edges[1] + 1;
  return width * height + ((width - height) * (width - height)) / 4;
}

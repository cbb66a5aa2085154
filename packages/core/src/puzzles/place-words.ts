// The search for a place for every word: each takes the place where it pushes out least, and those words try again.
import type { Random } from "../words/random.ts";
import type { GridWord, Spot } from "./grid-words.ts";
import type { Step } from "./layout.ts";
import { type SearchGrid, squaresAt } from "./search-grid.ts";

/** A direction that has had more than its share costs more than any place in another. */
const OVERUSED = 1000;

/** Puts in an empty grid as many of the words as it can, before the grid's work reaches `maxWork`. */
export function placeWords(
  grid: SearchGrid,
  words: readonly GridWord[],
  steps: readonly Step[],
  random: Random,
  maxWork: number,
): Spot[] {
  const waiting = words.filter(({ keys }) => keys.length <= Math.max(grid.width, grid.height));
  const placed = new Set<Spot>();
  // A place costs a word more each time that it takes it, so the search cannot go round in circles.
  const visits = new Map(words.map((word) => [word, steps.map(() => new Uint8Array(grid.letters.length))]));
  let best: Spot[] = [];

  function pushOut(spot: Spot): void {
    grid.remove(spot);
    placed.delete(spot);
    waiting.push(spot.word);
  }

  /** Words may cross on the very same letter, but never run along each other. */
  function isInTheWay(other: Spot, square: number, letter: string | undefined, stride: number): boolean {
    return grid.letters[square] !== letter || other.stride === stride || other.stride === -stride;
  }

  function cheapestSpot(word: GridWord): Spot {
    const { letters } = word;
    const reach = letters.length - 1;
    const uses = steps.map((step) => [...placed].filter(({ stride }) => stride === grid.strideOf(step)).length);
    // The mix of directions gives way as the work runs out, since a missing word is the worse fault.
    const share =
      Math.min(...uses) + Math.floor((words.length * grid.work * grid.work * grid.work) / maxWork / maxWork / maxWork);
    let [least, ties, bestStart, bestWay] = [Infinity, 0, 0, 0];
    for (let way = 0; way < steps.length; way++) {
      const step = steps[way] as Step;
      const stride = grid.strideOf(step);
      const [rows, columns] = [step[0] * reach, step[1] * reach];
      const visited = visits.get(word)?.[way] as Uint8Array;
      const base = (uses[way] as number) > share ? OVERUSED : 0;
      for (let row = Math.max(0, -rows); row < grid.height - Math.max(0, rows) && base <= least; row++) {
        for (let column = Math.max(0, -columns); column < grid.width - Math.max(0, columns); column++) {
          const start = grid.squareAt(row, column);
          let cost = base + 8 * (visited[start] as number);
          let last: Spot | undefined;
          for (let at = 0, square = start; at <= reach && cost <= least; at++, square += stride) {
            grid.work++;
            const others = grid.spotsOn[square] as Spot[];
            if (others.length === 0) cost += 2;
            for (const other of others) {
              if (other === last || !isInTheWay(other, square, letters[at], stride)) continue;
              cost += 6 + 2 * other.word.keys.length;
              last = other;
            }
          }
          if (cost < least) [least, ties] = [cost, 0];
          if (cost === least && random.below(++ties) === 0) [bestStart, bestWay] = [start, way];
        }
      }
    }
    ((visits.get(word)?.[bestWay] as Uint8Array)[bestStart] as number)++;
    return { word, start: bestStart, stride: grid.strideOf(steps[bestWay] as Step) };
  }

  while (waiting.length > 0 && grid.work < maxWork) {
    const spot = cheapestSpot(waiting.sort((a, b) => a.keys.length - b.keys.length).pop() as GridWord);
    squaresAt(spot).forEach((square, at) => {
      for (const other of grid.spotsOn[square] as Spot[]) {
        if (isInTheWay(other, square, spot.word.letters[at], spot.stride)) pushOut(other);
      }
    });
    grid.add(spot);
    placed.add(spot);
    grid.work += 200;
    const isSpoilt = (other: Spot): boolean => squaresAt(other).some((square) => grid.isSpoilt(square));
    if (isSpoilt(spot)) pushOut(spot);
    if (placed.size <= best.length) continue;
    // A word that was pushed out can still be read if other words crossed all its letters.
    const spoilt = [...placed].find(isSpoilt);
    if (spoilt) pushOut(spoilt);
    else best = [...placed];
  }
  for (const spot of placed) grid.remove(spot);
  for (const spot of best) grid.add(spot);
  return best;
}

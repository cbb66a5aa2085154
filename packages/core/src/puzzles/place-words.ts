// The search for a place for every word: each takes the place where it pushes out least, and those words try again.
import type { Random } from "../words/random.ts";
import { countLetters, type GridWord, type Spot } from "./grid-words.ts";
import type { Step } from "./layout.ts";
import { type SearchGrid, squaresAt } from "./search-grid.ts";

/** What a place costs a word, for each of these. */
const LETTER_PUSHED_OUT = 1;
const WORD_PUSHED_OUT = 3;
const EARLIER_VISIT = 4;
const OVERUSED_DIRECTION = 1000;

/** Puts as many of the words as it can in an empty grid, looking at about `maxWork` squares at most. */
export function placeWords(
  grid: SearchGrid,
  words: readonly GridWord[],
  steps: readonly Step[],
  random: Random,
  maxWork: number,
): Spot[] {
  const { width, height, letters, spotsOn } = grid;
  const waiting = words
    .filter(({ keys }) => keys.length <= Math.max(width, height))
    .sort((a, b) => b.keys.length - a.keys.length);
  // Crossing saves room. Where there is plenty, seeking it would only put the words in the same knot for every seed.
  const emptySquare = 2 * countLetters(waiting) > width * height ? 1 : 0;
  const placed = new Set<Spot>();
  // Counting how often a word has taken each place keeps the search from going round in circles.
  const visits = new Map(words.map((word) => [word, new Uint8Array(steps.length * letters.length)]));
  let best: Spot[] = [];
  let work = 0;

  const shareOfWorkDone = (): number => (work + grid.work()) / maxWork;
  const isSpoilt = (spot: Spot): boolean => squaresAt(spot).some(grid.isSpoilt);

  function pushOut(spot: Spot): void {
    grid.remove(spot);
    placed.delete(spot);
    waiting.push(spot.word);
  }

  /** Words may cross on the very same letter, but never run along each other. */
  function isInTheWay(other: Spot, square: number, letter: string | undefined, stride: number): boolean {
    return letters[square] !== letter || other.stride === stride || other.stride === -stride;
  }

  /** It stops counting once the cost is over `most`. */
  function costAt(word: GridWord, start: number, stride: number, most: number): number {
    let cost = 0;
    let counted: Spot | undefined;
    for (let at = 0, square = start; at < word.keys.length && cost <= most; at++, square += stride) {
      const others = spotsOn[square] as Spot[];
      work++;
      if (others.length === 0) cost += emptySquare;
      for (const other of others) {
        if (other === counted || !isInTheWay(other, square, word.letters[at], stride)) continue;
        cost += WORD_PUSHED_OUT + LETTER_PUSHED_OUT * other.word.keys.length;
        counted = other;
      }
    }
    return cost;
  }

  function cheapestSpot(word: GridWord): Spot {
    const visited = visits.get(word) as Uint8Array;
    const uses = steps.map((step) => [...placed].filter(({ stride }) => stride === grid.strideOf(step)).length);
    const done = shareOfWorkDone();
    // The even mix of directions gives way as the work runs out, since a missing word is the worse fault.
    const fairUse = Math.min(...uses) + 2 * words.length * done * done * done;
    let [least, ties, place] = [Infinity, 0, 0];
    steps.forEach((step, way) => {
      const stride = grid.strideOf(step);
      const [rows, columns] = [step[0] * (word.keys.length - 1), step[1] * (word.keys.length - 1)];
      const unfairness = (uses[way] as number) > fairUse ? OVERUSED_DIRECTION : 0;
      for (let row = Math.max(0, -rows); row < height - Math.max(0, rows) && unfairness <= least; row++) {
        for (let column = Math.max(0, -columns); column < width - Math.max(0, columns); column++) {
          const start = grid.squareAt(row, column);
          const here = way * letters.length + start;
          let cost = unfairness + EARLIER_VISIT * (visited[here] as number);
          cost += costAt(word, start, stride, least - cost);
          if (cost < least) [least, ties] = [cost, 0];
          if (cost === least && random.below(++ties) === 0) place = here;
        }
      }
    });
    (visited[place] as number)++;
    const stride = grid.strideOf(steps[Math.floor(place / letters.length)] as Step);
    return { word, start: place % letters.length, stride };
  }

  while (waiting.length > 0 && shareOfWorkDone() < 1) {
    const spot = cheapestSpot(waiting.shift() as GridWord);
    squaresAt(spot).forEach((square, at) => {
      for (const other of spotsOn[square] as Spot[]) {
        if (isInTheWay(other, square, spot.word.letters[at], spot.stride)) pushOut(other);
      }
    });
    grid.add(spot);
    placed.add(spot);
    // In a tiny grid, moving the words takes longer than looking at the squares.
    work += 500;
    if (isSpoilt(spot)) pushOut(spot);
    if (placed.size <= best.length) continue;
    // A word that was pushed out can still be read if other words crossed all its letters.
    const spoilt = [...placed].find(isSpoilt);
    if (spoilt) pushOut(spoilt);
    else best = [...placed];
  }
  placed.forEach(grid.remove);
  best.forEach(grid.add);
  return best;
}

// Parts that each fit a page, and copies that each differ.
import { MAX_GRID_WORDS } from "@wordgames/core/puzzles";
import type { Puzzle } from "./kind.ts";
import type { SheetWord } from "./words.ts";

/** Another seed may give a grid of a shape that fits, which is better than a second page. */
const TRIES_TO_FIT = 4;
/** After this many seeds in a row give nothing new, the list is taken to have no more puzzles in it. */
const TRIES_TO_DIFFER = 25;

export type MakePuzzle = (words: readonly SheetWord[], seed: string, varied?: boolean) => Promise<Puzzle>;

interface Part {
  readonly words: readonly SheetWord[];
  /** One for each copy so far. */
  readonly puzzles: [Puzzle, ...Puzzle[]];
}

function evenParts(words: readonly SheetWord[], count: number): SheetWord[][] {
  const startOf = (part: number): number => Math.ceil((part * words.length) / count);
  return Array.from({ length: count }, (_, part) => words.slice(startOf(part), startOf(part + 1)));
}

async function fitted(words: readonly SheetWord[], seed: string, make: MakePuzzle): Promise<Puzzle | undefined> {
  for (let attempt = 0; attempt < TRIES_TO_FIT; attempt++) {
    const puzzle = await make(words, attempt === 0 ? seed : `${seed}:${attempt}`);
    if (puzzle.fits || words.length === 1) return puzzle;
  }
  return undefined;
}

async function fewestParts(words: readonly SheetWord[], seed: string, make: MakePuzzle): Promise<Part[]> {
  for (let count = Math.ceil(words.length / MAX_GRID_WORDS); ; count++) {
    const parts: Part[] = [];
    for (const share of evenParts(words, count)) {
      const puzzle = await fitted(share, seed, make);
      if (puzzle === undefined) break;
      parts.push({ words: share, puzzles: [puzzle] });
    }
    if (parts.length === count) return parts;
  }
}

/** No copy has fewer words than the first. */
async function another({ words, puzzles }: Part, seed: string, make: MakePuzzle): Promise<Puzzle | undefined> {
  for (let attempt = 0; attempt < TRIES_TO_DIFFER; attempt++) {
    const puzzle = await make(words, `${seed}:${attempt}`, attempt > 1);
    const isNew = puzzles.every(({ identity }) => identity !== puzzle.identity);
    if (isNew && puzzle.fits && puzzle.layout.unplaced.length <= puzzles[0].layout.unplaced.length) return puzzle;
  }
  return undefined;
}

/** Each copy's puzzles, one for each part. There may be fewer copies than were wanted. Wanting more changes none. */
export async function copiesOf(
  words: readonly SheetWord[],
  wanted: number,
  seed: string,
  make: MakePuzzle,
): Promise<Puzzle[][]> {
  const parts = await fewestParts(words, seed, make);
  const copies = [parts.map(({ puzzles }) => puzzles[0])];
  while (copies.length < wanted) {
    const copy: Puzzle[] = [];
    for (const part of parts) {
      const puzzle = await another(part, `${seed}:copy ${copies.length}`, make);
      if (puzzle === undefined) return copies;
      part.puzzles.push(puzzle);
      copy.push(puzzle);
    }
    copies.push(copy);
  }
  return copies;
}

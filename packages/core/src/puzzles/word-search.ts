import type { Words } from "../lists/word-input.ts";
import { type LanguageOptions, languageOf } from "../words/language.ts";
import { makeRandom, type SeedOptions, shuffled } from "../words/random.ts";
import { requireList } from "../words/word-entry.ts";
import { fill } from "./filler.ts";
import { countLetters, type GridWord, readGridWords, type Spot } from "./grid-words.ts";
import { type Directions, lettersOf, MAX_GRID_LETTERS, STEPS, type Step, type WordSearchLayout } from "./layout.ts";
import { placeWords } from "./place-words.ts";
import { makeSearchGrid, type SearchGrid, treeOf } from "./search-grid.ts";

/** Options for `layOutWordSearch`. */
export interface WordSearchOptions extends SeedOptions, LanguageOptions {
  /** Which ways the words run. `normal` by default. */
  readonly directions?: Directions;
  /** How many columns, from 2 to 26. By default the grid is snug and nearly square. */
  readonly width?: number;
  /** How many rows, from 2 to 50. */
  readonly height?: number;
  /** Words that must not appear by chance, such as `englishPack.excluded()`. None by default. */
  readonly excluded?: readonly string[];
}

const MAX_ROWS = 50;
/** A grid grows sideways once it has this many rows, so that it fits a terminal. */
const SCREEN_ROWS = 17;
/** The most squares to look at. */
const MAX_WORK = 7_500_000;
/** The areas to try, as multiples of a snug one. Words that are nearly alike need much room to stay apart. */
const GROWTH = [1, 1.3, 4];

/**
 * Hides up to 30 words in a grid, each in one place. The entries are in the list's order.
 * @example
 * layOutWordSearch(["otter", "heron", "stoat"], { seed: 1, directions: "easy" }).grid.length; // 8
 */
export function layOutWordSearch(words: Words, options: WordSearchOptions = {}): WordSearchLayout {
  const { directions = "normal", excluded = [] } = options;
  if (!Object.hasOwn(STEPS, directions)) throw new RangeError("Set directions to easy, normal or hard.");
  requireSize("width", options.width, MAX_GRID_LETTERS);
  requireSize("height", options.height, MAX_ROWS);
  const language = languageOf(options);
  const { usable, numberOf, missingFrom } = readGridWords(words, language);
  const distinct = withoutTwins(usable);
  if (distinct.length === 0) return { width: 0, height: 0, entries: [], unplaced: missingFrom([]), grid: [] };

  const own = distinct.flatMap(({ letters }) => letters);
  const unfit = requireList(excluded).map((word) => lettersOf(language.lower(word), language).map(numberOf));
  const forbidden = treeOf([...distinct.map(({ keys }) => keys), ...unfit.filter((keys) => keys.length > 1)]);
  const random = makeRandom(options.seed);
  const steps = STEPS[directions];
  const growths = options.width && options.height ? [1] : GROWTH;
  let best: { grid: SearchGrid; spots: Spot[] } | undefined;
  for (const growth of growths) {
    const grid = makeSearchGrid(...sizeFor(distinct, growth, options), forbidden);
    const spots = placeWords(grid, shuffled(distinct, random), steps, random, MAX_WORK / growths.length);
    if (best === undefined || spots.length > best.spots.length) best = { grid, spots };
    if (spots.length === distinct.length) break;
  }
  const { grid, spots } = best as NonNullable<typeof best>;
  fill(grid, own, language, numberOf, random);

  const { width, height } = grid;
  const entries = spots
    .sort((a, b) => distinct.indexOf(a.word) - distinct.indexOf(b.word))
    .map(({ word: { word }, start, stride }) => {
      const at = grid.squares.indexOf(start);
      const step = steps.find((way) => grid.strideOf(way) === stride) as Step;
      return { word, row: Math.floor(at / width), column: at % width, step };
    });
  const rows = Array.from({ length: height }, (_, row) =>
    grid.letters.slice(grid.squareAt(row, 0), grid.squareAt(row, width)),
  );
  return { width, height, entries, unplaced: missingFrom(entries), grid: rows };
}

function requireSize(name: string, size: number | undefined, most: number): void {
  if (size === undefined || (Number.isInteger(size) && size >= 2 && size <= most)) return;
  throw new RangeError(`Set ${name} to a whole number from 2 to ${most}, or leave it out.`);
}

/** A word with the letters of an earlier one, forwards or backwards, could be found in both places. */
function withoutTwins(words: readonly GridWord[]): GridWord[] {
  const seen = new Set<string>();
  return words.filter(({ keys }) => !seen.has(`${keys}`) && seen.add(`${keys}`).add(`${[...keys].reverse()}`));
}

function sizeFor(
  words: readonly GridWord[],
  growth: number,
  given: WordSearchOptions,
): [width: number, height: number] {
  const longest = Math.max(...words.map(({ keys }) => keys.length));
  const area = growth * Math.max(64, countLetters(words) / 0.8 + 16);
  let side = 1;
  while (side * side < area) side++;
  const wanted = given.height ? area / given.height : Math.max(side, area / SCREEN_ROWS);
  const width = given.width ?? Math.min(MAX_GRID_LETTERS, Math.max(longest, Math.ceil(wanted)));
  // One long word must not make a flat grid, in which the others could only run across.
  const fewestRows = longest > width ? longest : Math.min(SCREEN_ROWS, Math.ceil(0.7 * width));
  return [width, given.height ?? Math.min(MAX_ROWS, Math.max(fewestRows, Math.ceil(area / width)))];
}

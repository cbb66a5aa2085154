// The search for a small crossword. Each time that all the words fit, it looks for a way to fit them in less.
import type { Words } from "../lists/word-input.ts";
import { type LanguageOptions, languageOf } from "../words/language.ts";
import { makeRandom, type Random, type SeedOptions } from "../words/random.ts";
import { type CrosswordGrid, type Draft, makeCrosswordGrid } from "./crossword-grid.ts";
import { type GridWord, type GridWords, readGridWords, type Spot } from "./grid-words.ts";
import { ACROSS, DOWN, type Layout } from "./layout.ts";

/** Options for `layOutCrossword`. */
export interface CrosswordOptions extends SeedOptions, LanguageOptions {
  /** For one of many copies. With 10 to 14 words, seeds then give different grids far more often, but larger ones. */
  readonly varied?: boolean;
}

/** A list this short has few smallest grids. It is searched briefly and more at random, so that seeds give different ones. */
const SHORT_LIST = 9;
const SHORT_VARIED_LIST = 14;
/** The most squares to look at for each word. */
const WORK_PER_WORD = 120_000;

/**
 * Joins up to 30 words in a small grid that is no taller than it is wide. The entries are in the order of their numbers.
 * @example
 * layOutCrossword(["otter", "heron", "stoat"], { seed: 1 }).unplaced; // []
 */
export function layOutCrossword(words: Words, options: CrosswordOptions = {}): Layout {
  const language = languageOf(options);
  // Where ä crosses a, no letter is right for both words. So only the letters of a word that is left out may do that.
  const read = readGridWords(words, language, (letter) => letter);
  const exact = layOut(read, options);
  const needed = new Set(exact.unplaced.flatMap((word) => language.split(word).map(language.keyOf)));
  const looseKeyOf = (letter: string): string => (needed.has(language.keyOf(letter)) ? language.keyOf(letter) : letter);
  const letters = [...new Set(read.usable.flatMap((word) => word.letters))];
  if (new Set(letters.map(looseKeyOf)).size === letters.length) return exact;
  const loose = layOut(readGridWords(words, language, looseKeyOf), options);
  return loose.entries.length > exact.entries.length ? loose : exact;
}

function layOut({ usable, missingFrom }: GridWords, options: CrosswordOptions): Layout {
  const group = largestGroup(usable);
  if (group.length === 0) return { width: 0, height: 0, entries: [], unplaced: missingFrom([]) };

  const random = makeRandom(options.seed);
  const isBrief = group.length <= (options.varied ? SHORT_VARIED_LIST : SHORT_LIST);
  const grid = makeCrosswordGrid(group, random, isBrief ? 200 : 30);
  const { spots, edges } = search(grid, group, random, isBrief);
  const [top, left, bottom, right] = edges;
  const [width, height] = [right - left + 1, bottom - top + 1];
  const turned = height > width;
  const entries = spots
    .map((spot) => {
      const [firstRow, firstColumn] = grid.edgesOf(spot);
      const [row, column] = turned ? [firstColumn - left, firstRow - top] : [firstRow - top, firstColumn - left];
      return { word: spot.word.word, row, column, step: (spot.stride === 1) === turned ? DOWN : ACROSS };
    })
    .sort((a, b) => a.row - b.row || a.column - b.column || a.step[0] - b.step[0]);
  return { width: Math.max(width, height), height: Math.min(width, height), entries, unplaced: missingFrom(entries) };
}

/** The most words that are linked by the letters that they share. */
function largestGroup(words: readonly GridWord[]): GridWord[] {
  let groups: GridWord[][] = [];
  for (const word of words) {
    const linked = groups.filter((group) => group.some(({ keys }) => keys.some((key) => word.keys.includes(key))));
    groups = [...groups.filter((group) => !linked.includes(group)), [...linked.flat(), word]];
  }
  return groups.sort((a, b) => b.length - a.length)[0] ?? [];
}

/** Takes some words out, joins all that it can again, and goes on from the result unless that is much worse. */
function search(grid: CrosswordGrid, words: readonly GridWord[], random: Random, isBrief: boolean): Draft {
  const maxWork = WORK_PER_WORD * words.length;
  const enoughWork = isBrief ? 2000 * (words.length - 5) : maxWork;
  // A word counts for more each time that it is left out, so the awkward ones come to be joined first.
  const weights = new Map(words.map((word) => [word, 4 * word.keys.length]));
  const weightOf = (word: GridWord): number => weights.get(word) as number;
  const scoreOf = ({ spots, crossings }: Draft): number =>
    spots.reduce((sum, { word }) => sum + weightOf(word), 10 * crossings);
  let limit = Infinity;

  function build(kept: readonly Spot[]): Draft {
    const order = words
      .map((word) => ({ word, rank: weightOf(word) + random.below(40) }))
      .sort((a, b) => b.rank - a.rank)
      .map(({ word }) => word);
    const draft = grid.build(kept, order, limit);
    for (const word of words) {
      if (!draft.spots.some((spot) => spot.word === word)) weights.set(word, weightOf(word) + 1);
    }
    if (draft.spots.length === words.length) limit = draft.size;
    return draft;
  }

  let current = build([]);
  let best = current;
  while (grid.work() < (best.spots.length < words.length ? maxWork : enoughWork)) {
    const next = build(withoutSome(current, grid, random));
    if (current.size >= limit || scoreOf(next) + random.below(60) >= scoreOf(current)) current = next;
    const isSmaller = next.spots.length === best.spots.length && next.size < best.size && grid.work() < enoughWork;
    if (isSmaller || next.spots.length > best.spots.length) best = current = next;
  }
  return best;
}

/** Drops a few words, and often all those on one edge, since only that can shrink the grid. */
function withoutSome({ spots, edges }: Draft, grid: CrosswordGrid, random: Random): Spot[] {
  const edge = random.below(16);
  const kept = spots.filter((spot) => edge > 3 || grid.edgesOf(spot)[edge] !== edges[edge]);
  const takeOne = (): Spot[] => (kept.length > 0 ? kept.splice(random.below(kept.length), 1) : []);
  for (let count = random.below(6); count > 0; count--) takeOne();
  // The rest may now be in pieces, and the piece that holds the first word is the one that stays.
  return [...takeOne(), ...kept];
}

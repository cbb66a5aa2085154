// The search for a small crossword: take some words out, join them again, and keep the result unless it is much worse.
import type { Words } from "../lists/word-input.ts";
import { type LanguageOptions, languageOf } from "../words/language.ts";
import { makeRandom, pick, type Random, type SeedOptions, shuffled } from "../words/random.ts";
import { CrosswordGrid, type Draft } from "./crossword-grid.ts";
import { type GridWord, readGridWords, type Spot } from "./grid-words.ts";
import { ACROSS, DOWN, type Layout } from "./layout.ts";

/** The most squares to look at. Only the longest lists, and those with a word that will not join, use them all. */
const MAX_WORK = 3_000_000;
/** A word that is left out costs more than any grid. */
const LEFT_OUT = 1e6;

/**
 * Joins up to 30 words in a small grid that is no taller than it is wide. The entries are in the order of their numbers.
 * @example
 * layOutCrossword(["otter", "heron", "stoat"], { seed: 1 }).unplaced; // []
 */
export function layOutCrossword(words: Words, options: SeedOptions & LanguageOptions = {}): Layout {
  const { usable, missingFrom } = readGridWords(words, languageOf(options));
  const group = largestGroup(usable);
  if (group.length === 0) return { width: 0, height: 0, entries: [], unplaced: missingFrom([]) };

  const grid = new CrosswordGrid(group);
  const { spots, top, left, bottom, right } = search(grid, group, makeRandom(options.seed));
  const [width, height] = [right - left + 1, bottom - top + 1];
  const turned = height > width;
  const entries = spots
    .map(({ word: { word }, start, stride }) => {
      const [row, column] = [Math.floor(start / grid.side) - top, (start % grid.side) - left];
      const step = (stride === 1) === turned ? DOWN : ACROSS;
      return turned ? { word, row: column, column: row, step } : { word, row, column, step };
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

function search(grid: CrosswordGrid, words: readonly GridWord[], random: Random): Draft {
  const count = words.length;
  // A short list has few best grids, so a long search would give every seed the same one.
  const effort = Math.min(MAX_WORK, 170 * (count - 4) * (count - 4) * count);
  const noise = count < 8 ? 60 : 8;
  const costOf = ({ cost, spots }: Draft): number => cost + LEFT_OUT * (count - spots.length);

  function rebuild(kept: readonly Spot[]): Draft {
    grid.restart(kept.length > 0 ? kept : [{ word: pick(words, random), start: 0, stride: 1 }]);
    // Long words are the hardest to fit, so they tend to go first.
    let waiting = words
      .filter((word) => !grid.has(word))
      .map((word) => ({ word, rank: word.keys.length + random.below(6) }))
      .sort((a, b) => b.rank - a.rank);
    for (let before = -1; before !== waiting.length; ) {
      before = waiting.length;
      waiting = waiting.filter(({ word }) => !grid.join(word, random, noise));
    }
    return grid.draft();
  }

  let current = rebuild([]);
  let best = current;
  while (grid.work < (best.spots.length < count ? Math.min(MAX_WORK, 100_000 * count) : effort)) {
    const next = rebuild(withoutSome(current, grid.side, random));
    const tolerance = count * Math.max(0, 1 - grid.work / effort);
    if (costOf(next) <= costOf(current) + tolerance) current = next;
    if (costOf(next) < costOf(best)) best = next;
  }
  return best;
}

/** Drops the words on one edge, since only that can shrink the grid, or else a few words from anywhere. */
function withoutSome({ spots, top, left, bottom, right }: Draft, side: number, random: Random): Spot[] {
  const edge = random.below(8);
  const kept = shuffled(spots, random).filter(({ word, start, stride }) => {
    const end = start + (word.keys.length - 1) * stride;
    return ![
      Math.floor(start / side) === top,
      start % side === left,
      Math.floor(end / side) === bottom,
      end % side === right,
    ][edge];
  });
  return kept.slice(random.below(4));
}

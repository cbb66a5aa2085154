// What the definitions of Crossword and Word Search have in common.
import type { GameDefinition } from "../engine/definition.ts";
import { type Layout, lettersOf, MAX_GRID_LETTERS, MAX_GRID_WORDS, type Placement } from "../puzzles/layout.ts";

const FEWEST_LETTERS = 2;
/** Every word of a long list is tested before the first prompt, and nearly all pass this. */
const PLAIN_WORD = new RegExp(`^[a-z]{${FEWEST_LETTERS},${MAX_GRID_LETTERS}}$`);

type Shared = "secrets" | "wholeList" | "givesClues" | "scoresByWord" | "histogram" | "histogramTitle" | "unwinnable";

export const IN_ONE_GRID: Pick<GameDefinition, Shared> = {
  secrets: 10,
  wholeList: MAX_GRID_WORDS,
  givesClues: true,
  scoresByWord: true,
  histogram: { counts: "wrong", from: 0, to: 4 },
  histogramTitle: "Words with help in each win",
  unwinnable(word, _, language, messages) {
    if (PLAIN_WORD.test(word)) return undefined;
    const { length } = lettersOf(word, language);
    const fits = length >= FEWEST_LETTERS && length <= MAX_GRID_LETTERS;
    return fits ? undefined : messages.words.notForGrid?.(FEWEST_LETTERS, MAX_GRID_LETTERS);
  },
};

/** A layout's entries in the order of its words. Throws a RangeError if it has left one out. */
export function inOrderOf(words: readonly string[], { entries, unplaced }: Layout): Placement[] {
  if (unplaced.length > 0) throw new RangeError(`There is no place in the grid for "${unplaced.join('", "')}".`);
  return entries.toSorted((a, b) => words.indexOf(a.word) - words.indexOf(b.word));
}

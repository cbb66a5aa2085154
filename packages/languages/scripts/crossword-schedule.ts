// Chooses a language's daily crosswords. The same words give the same lines.
import type { WordPack } from "@wordgames/core/menu";
import { makeRandom, shuffled } from "../../core/src/words/random.ts";
import { lines } from "../src/lines.ts";
import { fold } from "./data-files.ts";
import { type DenseGrid, growGrid, stockOf } from "./dense-grid.ts";

const DAYS = 400;
const WORDS_A_DAY = 8;
const LENGTHS = [3, 4, 5, 6, 7, 8];
/** A word rests for a day for each so many words in stock, which leaves three fifths of them to choose from. */
const STOCK_PER_DAY_OF_REST = 20;
/** A word is more than this many days from being another game's secret. */
const DAYS_FROM_OTHER_GAMES = 7;
/** The English games' cycles differ from this one, so their secrets can be kept away only for so many cycles. */
const CYCLES = 19;
const GRIDS_TRIED = 400;

/** The first word of a text that gives away an answer or its stem. */
export type FindGiveaway = (answer: string, text: string) => string | undefined;

/** A line a day: the words between commas, a space, and each word's row, column and `a` or `d`. */
export function makeCrosswordSchedule(pack: WordPack, findGiveaway: FindGiveaway): string[] {
  const random = makeRandom(`daily crossword ${pack.lang}`);
  const excluded = new Set(pack.excluded?.().map((word) => fold(word, "")));
  const answers = pack.answers("normal").filter((word) => /^\p{L}+$/u.test(word) && LENGTHS.includes(word.length));
  const plain = new Map(
    answers.map((word) => [word, { word: fold(word, ""), clue: fold(pack.define(word) ?? "", "") }]),
  );
  const plainOf = (word: string) => plain.get(word) as { word: string; clue: string };
  const words = answers.filter((answer) => {
    const { word, clue } = plainOf(answer);
    return clue !== "" && !clue.includes(word) && !excluded.has(word);
  });
  const rest = Math.floor(words.length / STOCK_PER_DAY_OF_REST);
  const otherGames = Object.entries(pack.schedules)
    .filter(([game]) => game !== "crossword")
    .map(([, schedule]) => lines(schedule).map((line) => fold(line.replace(/ .*/, ""), "")));
  const daysUsed = new Map(words.map((word) => [plainOf(word).word, [] as number[]]));
  const daysOf = (word: string) => daysUsed.get(plainOf(word).word) as number[];

  function goTogether(first: string, second: string): boolean {
    const [a, b] = [plainOf(first), plainOf(second)];
    const isAlike = a.word.slice(0, 4) === b.word.slice(0, 4) || a.word.includes(b.word) || b.word.includes(a.word);
    return !isAlike && a.clue !== b.clue && !a.clue.includes(b.word) && !b.clue.includes(a.word);
  }

  /** This is much slower than `goTogether`, so only a grid that would be the best so far is asked. */
  function givesNothingAway({ entries }: DenseGrid): boolean {
    return entries.every(({ word }) =>
      entries.every((other) => other.word === word || !findGiveaway(word, `${other.word} ${pack.define(other.word)}`)),
    );
  }

  /** Words that interlock easily would come up again and again, if using one cost nothing. */
  function scoreOf({ entries, crossings, area }: DenseGrid): number {
    const letters = entries.reduce((sum, { word }) => sum + word.length, 0);
    const uses = entries.reduce((sum, { word }) => sum + daysOf(word).length, 0);
    return 10 * crossings + (60 * letters) / area - uses;
  }

  return Array.from({ length: DAYS }, (_, day) => {
    const secrets = secretsNear(day, otherGames);
    const isRested = (word: string) => daysOf(word).every((used) => Math.min(day - used, DAYS - day + used) > rest);
    const free = shuffled(words, random)
      .filter((word) => isRested(word) && !secrets.has(plainOf(word).word))
      .sort((a, b) => daysOf(a).length - daysOf(b).length);
    const stock = stockOf(free);
    let best: DenseGrid | undefined;
    for (let tried = 0; tried < GRIDS_TRIED; tried++) {
      const first = free[tried % free.length] as string;
      const side = Math.max(first.length, 7 + random.below(3));
      const grid = growGrid(first, stock, { side, wordCount: WORDS_A_DAY, lengths: LENGTHS, goTogether }, random.below);
      if (grid === undefined || grid.crossings < WORDS_A_DAY) continue;
      if ((best === undefined || scoreOf(grid) > scoreOf(best)) && givesNothingAway(grid)) best = grid;
    }
    if (best === undefined) throw new RangeError(`${pack.name} has too few words for the crossword of day ${day + 1}.`);
    for (const { word } of best.entries) daysOf(word).push(day);
    const places = best.entries.map(({ row, column, isDown }) => `${row}${column}${isDown ? "d" : "a"}`);
    return `${best.entries.map(({ word }) => word).join()} ${places.join("")}`;
  });
}

function secretsNear(day: number, otherGames: readonly (readonly string[])[]): Set<string | undefined> {
  const near = new Set<string | undefined>();
  for (let cycle = 0; cycle < CYCLES; cycle++) {
    for (let gap = -DAYS_FROM_OTHER_GAMES; gap <= DAYS_FROM_OTHER_GAMES; gap++) {
      for (const secrets of otherGames) near.add(secrets.at((cycle * DAYS + day + gap) % secrets.length));
    }
  }
  return near;
}

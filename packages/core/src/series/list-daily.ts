// A daily puzzle from any list. Players rely on getting the same word as each other, so the way that it is chosen never changes.
import { dayNumber, isDay } from "../calendar/dates.ts";
import type { Puzzle } from "../engine/game.ts";
import { NoWordError } from "../engine/suitability.ts";
import { MAX_SPELLING_LIST } from "../lists/word-input.ts";
import { dailyId } from "../records/record.ts";
import { hashText } from "../words/random.ts";
import { withoutUndefined } from "../words/without-undefined.ts";
import { checkOptions } from "./checked-options.ts";
import { Dealer } from "./dealer.ts";
import type { AnySeriesOptions, NamedSeriesOptions } from "./options.ts";

/** An order that owes nothing to the list's own, and is another for each game, so that one does not spoil the next. */
function inOrderFor(game: string, words: readonly string[]): string[] {
  return words
    .map((word) => ({ word, place: hashText(`${game}:${word}`) }))
    .sort((a, b) => a.place - b.place || (a.word < b.word ? -1 : 1))
    .map(({ word }) => word);
}

/**
 * The puzzle of a date from a series' own words: the same for everyone who has those words, in whatever order. No word
 * comes again until all have been dealt. Adding or removing a word changes the puzzle of every date. In a list of up to
 * 100 words, each is played at its own length. Throws as `new Series` does, and for a date that is not a real YYYY-MM-DD.
 * @example
 * const options = { game: "tiles", words: ["otter", "heron", "stoat"] } as const;
 * new Series({ ...options, puzzle: dailyPuzzleFrom(options, localDay(new Date())) });
 */
export function dailyPuzzleFrom(options: NamedSeriesOptions<string>, day: string): Puzzle {
  if (!isDay(day)) throw new RangeError("A daily puzzle needs a real date, written as YYYY-MM-DD.");
  const checked = checkOptions(options as AnySeriesOptions<string>);
  const { game, list, listName: dailyList = "", anyLength = list.words.length <= MAX_SPELLING_LIST } = checked;
  if (checked.evil || checked.fair) throw new RangeError("A daily puzzle from a list cannot be evil or fair.");
  const words = inOrderFor(game.name, list.words);
  const deal = new Dealer({ ...checked, list: { ...list, words }, anyLength, seed: day }).dealInCycle(dayNumber(day));
  if ("problem" in deal) throw new NoWordError(deal.problem);
  const setup = withoutUndefined({ ...deal.setup, dictionary: undefined });
  // With the words in its id, an edit that leaves the day's puzzle as it was does not let it be played again.
  const mark = hashText(JSON.stringify([dailyList, setup.secrets ?? setup.secret])).toString(36);
  return { game: game.name, setup, daily: day, dailyList, id: `${dailyId(game.name, day, setup.lang)}-list-${mark}` };
}

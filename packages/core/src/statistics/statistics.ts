import { dayNumber, isDay } from "../calendar/dates.ts";
import type { GameDefinition, Histogram } from "../engine/definition.ts";
import type { GameName } from "../engine/game.ts";
import { allGames, type OwnGames } from "../games/catalogue.ts";
import { type GameSummary, gamesByPlayer, inOrderOfPlay, type SavedGames } from "../records/game-summary.ts";
import { groupBy } from "../words/group-by.ts";

/** A bar of a histogram. */
export interface HistogramBin {
  /** A number of guesses, such as `3`, or `7+` for all beyond the usual allowance. */
  readonly label: string;
  /** The wins. */
  readonly count: number;
}

/** A word that was lost or given up on. */
export interface MissedWord {
  /** As it was saved: pass it through `printable` to show it. */
  readonly word: string;
  /** How often. */
  readonly count: number;
}

/** How many games were finished and won. Giving up counts as a loss. */
export interface WinCount {
  /** The games that were finished. */
  readonly played: number;
  /** Those that were won. */
  readonly won: number;
}

/** What some finished games add up to. */
export interface Tally extends WinCount {
  /** The daily puzzles among them. */
  readonly daily: WinCount;
  /** The other games. */
  readonly practice: WinCount;
  /** Wins in which a hint or a clue was taken. */
  readonly assistedWins: number;
  /** Wins in a row, up to the latest game. */
  readonly streak: number;
  /** The most wins in a row. */
  readonly bestStreak: number;
  /** Days in a row, up to today or yesterday, on which that day's puzzle was played to its end, won or not. Of several lists, the longest. */
  readonly dailyStreak: number;
  /** The most such days in a row. */
  readonly bestDailyStreak: number;
  /** Up to five words, most often missed first; of equals, the latest first. */
  readonly missed: readonly MissedWord[];
}

/** The figures of one game. */
export interface GameStatistics extends Tally {
  /** The best score, in a game that keeps one. */
  readonly bestScore?: number;
  /** Whether the histogram sorts wins by all their guesses, or by the wrong ones. */
  readonly histogramCounts: Histogram["counts"];
  /** The wins, sorted in that way. */
  readonly histogram: readonly HistogramBin[];
}

/** A date on which games were begun. */
export interface DayPlayed extends WinCount {
  /** The date, as YYYY-MM-DD. */
  readonly day: string;
  /** How that day's own puzzles ended, by game, where they were begun on the day. */
  readonly daily: Readonly<Partial<Record<string, "won" | "lost">>>;
}

/** What `statistics` gives. */
export interface Statistics<Name extends string = GameName> {
  /** All games together. */
  readonly total: Tally;
  /** Every game, played or not. */
  readonly games: Readonly<Record<Name, GameStatistics> & Partial<Record<string, GameStatistics>>>;
  /** Earliest first. */
  readonly days: readonly DayPlayed[];
}

/** Options for `statistics`. */
export interface StatisticsOptions<Name extends string = string> extends OwnGames<Name> {
  /** The player's date, as YYYY-MM-DD, which tells whether a daily streak has lapsed. By default, that of the last game. */
  readonly today?: string;
}

const MISSED_WORDS_SHOWN = 5;
const USUAL_HISTOGRAM: Histogram = { counts: "guesses", from: 1, to: 6 };

/**
 * What a player's games add up to. Of several players' games it adds up all, and each streak is the longest that any has.
 * @example
 * const records = [];
 * new Series({ game: "tiles", words, keeper: { now: () => new Date(), save: (record) => void records.push(record) } });
 * const { played, won, streak, histogram } = statistics(records, { today: "2026-03-01" }).games.tiles;
 */
export function statistics<Name extends string = never>(
  saved: SavedGames,
  options: StatisticsOptions<Name> = {},
): Statistics<GameName | Name> {
  if (typeof options !== "object" || (options.today !== undefined && !isDay(options.today))) {
    throw new RangeError('Give the date as an option: { today: "YYYY-MM-DD" }.');
  }
  const players = gamesByPlayer(saved, options).map(({ games }) => games);
  const all = inOrderOfPlay(players.flat(), options);
  const today = options.today ?? all.at(-1)?.day ?? "";
  const tallyOf = (games: readonly GameSummary[], name?: string): Tally => {
    const each = players.flatMap((own) => streaks(name ? own.filter(({ game }) => game === name) : own, today));
    const longest = (streak: keyof Streaks): number => each.reduce((most, own) => Math.max(most, own[streak]), 0);
    return {
      ...countWins(games),
      assistedWins: games.filter((game) => isWin(game) && game.assisted).length,
      streak: longest("streak"),
      bestStreak: longest("bestStreak"),
      dailyStreak: longest("dailyStreak"),
      bestDailyStreak: longest("bestDailyStreak"),
      missed: missedWords(games),
      daily: countWins(games.filter(({ daily }) => daily !== undefined)),
      practice: countWins(games.filter(({ daily }) => daily === undefined)),
    };
  };
  const byGame = groupBy(all, ({ game }) => game);
  const definitions = new Map(allGames(options).map((game): [string, GameDefinition] => [game.name, game]));
  const games = [...new Set([...definitions.keys(), ...byGame.keys()])].map((name) => {
    const played = byGame.get(name) ?? [];
    const { histogram = USUAL_HISTOGRAM, scoreOnOffer } = definitions.get(name) ?? {};
    const bestScore = played.reduce((best, { score = 0 }) => Math.max(best, score), 0);
    const figures: GameStatistics = {
      ...tallyOf(played, name),
      ...((scoreOnOffer || bestScore > 0) && { bestScore }),
      histogram: binsOf(histogram, played.filter(isWin)),
      histogramCounts: histogram.counts,
    };
    return [name, figures];
  });
  return { total: tallyOf(all), games: Object.fromEntries(games), days: daysPlayed(all) };
}

function isWin({ status }: GameSummary): boolean {
  return status === "won";
}

function countWins(games: readonly GameSummary[]): WinCount {
  return { played: games.length, won: games.filter(isWin).length };
}

type Streaks = Pick<Tally, "streak" | "bestStreak" | "dailyStreak" | "bestDailyStreak">;

/** The usual daily puzzles have a streak, and those of each list another. */
function streaks(games: readonly GameSummary[], today: string): Streaks[] {
  let [streak, bestStreak] = [0, 0];
  for (const game of games) {
    streak = isWin(game) ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  const lists = groupBy(games, ({ dailyList }) => dailyList).values();
  return Array.from(lists, (ofList) => ({ streak, bestStreak, ...dailyStreaks(ofList, today) }));
}

function dailyStreaks(games: readonly GameSummary[], today: string): Pick<Tally, "dailyStreak" | "bestDailyStreak"> {
  const days = games.filter(({ daily, day }) => daily === day).map(({ day }) => dayNumber(day));
  const runUpTo = new Map<number, number>();
  let bestDailyStreak = 0;
  for (const day of days.sort((a, b) => a - b)) {
    const run = (runUpTo.get(day - 1) ?? 0) + 1;
    runUpTo.set(day, run);
    bestDailyStreak = Math.max(bestDailyStreak, run);
  }
  const now = dayNumber(today);
  return { dailyStreak: runUpTo.get(now) ?? runUpTo.get(now - 1) ?? 0, bestDailyStreak };
}

function missedWords(games: readonly GameSummary[]): MissedWord[] {
  const counts = new Map<string, number>();
  for (const { secret, missed = [secret] } of games.filter((game) => !isWin(game)).reverse()) {
    for (const word of missed) counts.set(word, (counts.get(word) ?? 0) + 1);
  }
  return Array.from(counts, ([word, count]) => ({ word, count }))
    .sort((a, b) => b.count - a.count)
    .slice(0, MISSED_WORDS_SHOWN);
}

function binsOf({ counts, from, to }: Histogram, wins: readonly GameSummary[]): HistogramBin[] {
  const bins = Array.from({ length: to - from + 1 }, (_, at) => ({
    label: String(from + at),
    count: wins.filter((game) => game[counts] === from + at).length,
  }));
  const beyond = wins.filter((game) => game[counts] > to).length;
  return beyond > 0 ? [...bins, { label: `${to + 1}+`, count: beyond }] : bins;
}

function daysPlayed(games: readonly GameSummary[]): DayPlayed[] {
  const days = Array.from(groupBy(games, ({ day }) => day)).sort(([a], [b]) => (a < b ? -1 : 1));
  return days.map(([day, played]) => {
    const puzzles = played.filter(({ daily }) => daily === day);
    const daily = Object.fromEntries(puzzles.map((each) => [each.game, isWin(each) ? "won" : "lost"] as const));
    return { day, ...countWins(played), daily };
  });
}

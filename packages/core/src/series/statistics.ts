import { GAMES } from "../games/catalogue.ts";
import type { GameName } from "../games/game.ts";
import { dayNumber } from "./dates.ts";
import { countedGames, type GameSummary } from "./game-summary.ts";

/** A bar of a histogram. */
export interface HistogramBin {
  /** A number of guesses, such as `3`, or `7+` for all beyond the usual allowance. */
  readonly label: string;
  readonly count: number;
}

/** A word that was lost or given up on. */
export interface MissedWord {
  /** As it was saved: pass it through `printable` to show it. */
  readonly word: string;
  readonly count: number;
}

/** What some finished games add up to. Giving up counts as a loss. */
export interface Tally {
  readonly played: number;
  readonly won: number;
  /** Wins in which a hint or a clue was taken. */
  readonly assistedWins: number;
  /** Wins in a row, up to the latest game. */
  readonly streak: number;
  readonly bestStreak: number;
  /** Days in a row, up to today or yesterday, on which that day's puzzle was played to its end, won or not. */
  readonly dailyStreak: number;
  readonly bestDailyStreak: number;
  /** Up to five words, most often missed first; of equals, the latest first. */
  readonly missed: readonly MissedWord[];
}

export interface GameStatistics extends Tally {
  /** Learndle's best score. The other games have none. */
  readonly bestScore?: number;
  /** Wins by the number of guesses; in Hangman and Word Guess, of wrong guesses. At most eight bins. */
  readonly histogram: readonly HistogramBin[];
}

/** A date on which games were begun. */
export interface DayPlayed {
  readonly day: string;
  readonly played: number;
  readonly won: number;
  /** How that day's own puzzles ended, where they were begun on the day. */
  readonly daily: Readonly<Partial<Record<GameName, "won" | "lost">>>;
}

export interface Statistics {
  /** All four games together. */
  readonly total: Tally;
  /** Every game, played or not. */
  readonly games: Readonly<Record<GameName, GameStatistics>>;
  /** Earliest first. */
  readonly days: readonly DayPlayed[];
}

const MISSED_WORDS_SHOWN = 5;
/** The bins that a histogram always has: those that a win under the usual rules can fall in. */
const USUAL_BINS: Readonly<Record<GameName, readonly [first: number, last: number]>> = {
  hangman: [0, 6],
  guess: [0, 6],
  learndle: [1, 5],
  tiles: [1, 6],
};

/** The statistics of these games, in any order, as they stand on the date `today`. Uncounted games are left out. */
export function deriveStatistics(summaries: readonly GameSummary[], today: string): Statistics {
  const all = countedGames(summaries);
  const games = {} as Record<GameName, GameStatistics>;
  for (const { name } of Object.values(GAMES)) {
    const played = all.filter(({ game }) => game === name);
    const bestScore = played.reduce((best, { score = 0 }) => Math.max(best, score), 0);
    games[name] = {
      ...tally(played, today),
      ...(name === "learndle" && { bestScore }),
      histogram: histogram(name, played.filter(isWin)),
    };
  }
  return { total: tally(all, today), games, days: daysPlayed(all) };
}

function isWin({ status }: GameSummary): boolean {
  return status === "won";
}

function tally(games: readonly GameSummary[], today: string): Tally {
  const wins = games.filter(isWin);
  let [streak, bestStreak] = [0, 0];
  for (const game of games) {
    streak = isWin(game) ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  return {
    played: games.length,
    won: wins.length,
    assistedWins: wins.filter(({ assisted }) => assisted).length,
    streak,
    bestStreak,
    ...dailyStreaks(games, today),
    missed: missedWords(games),
  };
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
  for (const { secret } of games.filter((game) => !isWin(game)).reverse()) {
    counts.set(secret, (counts.get(secret) ?? 0) + 1);
  }
  return Array.from(counts, ([word, count]) => ({ word, count }))
    .sort((a, b) => b.count - a.count)
    .slice(0, MISSED_WORDS_SHOWN);
}

function histogram(game: GameName, wins: readonly GameSummary[]): HistogramBin[] {
  const [first, last] = USUAL_BINS[game];
  const values = wins.map(({ guesses, wrong }) => (GAMES[game].grid ? guesses : wrong));
  const bins = Array.from({ length: last - first + 1 }, (_, at) => ({
    label: String(first + at),
    count: values.filter((value) => value === first + at).length,
  }));
  const beyond = values.filter((value) => value > last).length;
  return beyond > 0 ? [...bins, { label: `${last + 1}+`, count: beyond }] : bins;
}

function daysPlayed(games: readonly GameSummary[]): DayPlayed[] {
  const days = new Map<string, { day: string; played: number; won: number; daily: Record<string, "won" | "lost"> }>();
  for (const game of games) {
    const entry = days.get(game.day) ?? { day: game.day, played: 0, won: 0, daily: {} };
    days.set(game.day, entry);
    entry.played++;
    if (isWin(game)) entry.won++;
    if (game.daily === game.day) entry.daily[game.game] = isWin(game) ? "won" : "lost";
  }
  return [...days.values()].sort((a, b) => (a.day < b.day ? -1 : 1));
}

export { type DailyRecap, dailyRecap, type RecapOptions } from "./daily-recap.ts";
export { figuresOf, type StatisticsFigure } from "./figures.ts";
export {
  type GameSummary,
  gamesByPlayer,
  type HistoryOptions,
  type PlayerGames,
  type SavedGames,
  summarize,
} from "./game-summary.ts";
export {
  type DayPlayed,
  type GameStatistics,
  type HistogramBin,
  type MissedWord,
  type Statistics,
  type StatisticsOptions,
  statistics,
  type Tally,
  type WinCount,
} from "./statistics.ts";

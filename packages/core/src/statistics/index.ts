export {
  type GameSummary,
  gamesByPlayer,
  type HistoryOptions,
  type PlayerGames,
  type SavedGames,
  summarize,
} from "../records/game-summary.ts";
export { type DailyRecap, dailyRecap, type RecapOptions } from "./daily-recap.ts";
export { figuresOf } from "./figures.ts";
export type { StatisticsFigure } from "./messages.ts";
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

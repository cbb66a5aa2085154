export { addExamples } from "./cli/commands.ts";
export { commandLineMessages } from "./cli/messages.ts";
export { langOption, wholeNumber } from "./cli/options.ts";
export { runProgram } from "./cli/program.ts";
export { displayWidth } from "./display-width.ts";
export { DataError, EXIT_CODES, UsageError } from "./errors.ts";
export {
  afterSeries,
  dailyEntries,
  type GameEntry,
  type MenuChoice,
  type MenuEntry,
  type MenuQuestion,
  menuEntries,
  menuQuestions,
} from "./play/menu.ts";
export { type OpenedSeries, openSeries } from "./play/open-series.ts";
export type { MenuOptions, PlayerOptions, PlayRequest, StatsOptions } from "./play/request.ts";
export { type LatestReview, resumeSeries, reviewLatest } from "./play/saved-games.ts";
export { printStatistics } from "./store/print-statistics.ts";
export { statisticsCsv } from "./store/statistics-csv.ts";
export { openStore, type Store } from "./store/store.ts";
export { writeOutput } from "./store/write-output.ts";
export { readWordFile } from "./word-files/on-demand.ts";
export { type FileChoices, fileChoices, wordFileOptions } from "./word-files/options.ts";
export type { WordFile } from "./word-files/read-word-file.ts";
export { startNotes } from "./word-files/start-notes.ts";

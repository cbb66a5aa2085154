export { addExamples } from "./cli/declare.ts";
export { langOption, uiLangOption, wholeNumber, withOpposite } from "./cli/options.ts";
export { runProgram } from "./cli/program.ts";
export { type PuzzleSoFar, readRows } from "./coach/puzzle-so-far.ts";
export { displayWidth } from "./display-width.ts";
export { DataError, EXIT_CODES, NothingDue, UsageError } from "./errors.ts";
export { inEachLanguage, loadEveryLanguage, messagesFor, withDictionaries } from "./languages.ts";
export { columns, jsonLine, pad, print, printJson, printNotes } from "./output.ts";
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
export { gameOfCode, type OpenedSeries, openSeries, type PreparedSeries, prepareSeries } from "./play/open-series.ts";
export type {
  CoachRequest,
  DisplayOptions,
  MenuOptions,
  PlayerOptions,
  PlayRequest,
  ReportRequest,
  ReviewRequest,
  StatsOptions,
} from "./play/request.ts";
export { practiceRequest } from "./play/request.ts";
export { resumeSeries } from "./play/saved-games.ts";
export { requirePack } from "./play/word-source.ts";
export { changeSettings, type Settled, settingsMenu, withSettings } from "./settings/settings.ts";
export { printStatistics } from "./store/print-statistics.ts";
export { statisticsCsv } from "./store/statistics-csv.ts";
export { openStore, type Store } from "./store/store.ts";
export { writeOutput } from "./store/write-output.ts";
export { readWordFile } from "./word-files/on-demand.ts";
export { type FileChoices, fileChoices, wordFileOptions } from "./word-files/options.ts";
export type { WordFile } from "./word-files/read-word-file.ts";
export { startNotes } from "./word-files/start-notes.ts";

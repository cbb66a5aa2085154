export { appFor } from "./app.ts";
export { addExamples } from "./cli/declare.ts";
export { langOption, uiLangOption, wholeNumber, withOpposite } from "./cli/options.ts";
export { runProgram } from "./cli/program.ts";
export { readRows } from "./coach/puzzle-so-far.ts";
export { displayWidth } from "./display-width.ts";
export { EXIT_CODES } from "./exit-codes.ts";
export { inEachLanguage, loadEveryLanguage, messagesFor } from "./languages.ts";
export { columns, jsonLine, pad, print, printJson, printNotes } from "./output.ts";
export { prepareGame, resumeLatest } from "./play/games.ts";
export type {
  CoachRequest,
  DisplayOptions,
  MenuOptions,
  PlayerOptions,
  PlayOptions,
  ReportRequest,
  ReviewRequest,
  StatsOptions,
} from "./play/request.ts";
export { withoutWordFile } from "./play/request.ts";
export { afterSeries, changeSettings, settingsMenu, withSettings } from "./settings/settings.ts";
export { printStatistics } from "./store/print-statistics.ts";
export { statisticsCsv } from "./store/statistics-csv.ts";
export { writeOutput } from "./store/write-output.ts";
export { readWordFile } from "./word-files/on-demand.ts";
export { type FileChoices, fileChoices, wordFileOptions } from "./word-files/options.ts";
export type { WordFile } from "./word-files/read-word-file.ts";
export { startNotes } from "./word-files/start-notes.ts";

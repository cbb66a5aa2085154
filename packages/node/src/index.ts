export type { ExaminedFile } from "@wordgames/word-files/internal";
export { appFor } from "./app.ts";
export { declare } from "./cli/declare.ts";
export {
  coachedGameArgument,
  jsonOption,
  langOption,
  uiLangOption,
  wholeNumber,
  wholeNumberUpTo,
} from "./cli/options.ts";
export { runProgram } from "./cli/program.ts";
export { STATUS_SIGNS, signsOf } from "./day-marks.ts";
export { displayWidth, pad, shortened, widest, widestLetter, wrapped } from "./display-width.ts";
export { EXIT_CODES } from "./exit-codes.ts";
export { inEachLanguage, loadEveryLanguage, loadPart, messagesFor, textsFor } from "./languages.ts";
export { columns, jsonLine, print, printJson, printNotes } from "./output.ts";
export { openNext, prepareGame, resumeLatest } from "./play/games.ts";
export type {
  CoachRequest,
  DailyOptions,
  DisplayOptions,
  MenuOptions,
  PlayerOptions,
  PlayOptions,
  ReportRequest,
  ReviewRequest,
  StatsOptions,
} from "./play/request.ts";
export { withoutWordFile } from "./play/request.ts";
export { ownGames } from "./plugins.ts";
export { changeSettings, settingsMenu, withSettings } from "./settings/settings.ts";
export { VOICE_COMMANDS } from "./voice/commands.ts";
export { chosenFileNews, pathOf, terminalEntries, withWordFile, wordFileInUse } from "./word-files/choose-file.ts";
export { confirmReading, withReading } from "./word-files/confirm-reading.ts";
export { wordFileOptions } from "./word-files/options.ts";
export { openWordFile, readList } from "./word-files/read-list.ts";
export type {
  Confirmed,
  ConfirmOptions,
  ReadingChoice,
  ReadingList,
  ReadingShown,
  ReadingStep,
} from "./word-files/reading-step.ts";
export { answersFor, askByLine, askOnTerminal } from "./yes-or-no.ts";

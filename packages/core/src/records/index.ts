export { DEFAULT_PLAYER_NAME } from "../engine/names.ts";
export { type ExportCheck, exportFile, parseExportFile } from "./export-file.ts";
export type { SavedProgress } from "./keeper.ts";
export {
  type ImportOptions,
  type ImportReason,
  type ImportSource,
  type PlayerImport,
  planImport,
} from "./plan-import.ts";
export { playerKey, playerProblem } from "./players.ts";
export { dailyId, type GameResult, isBegun } from "./record.ts";
export {
  isStoredName,
  type ListNames,
  loadRecord,
  parseStoredRecord,
  type RecordCheck,
  type StoredRecord,
  storeRecord,
} from "./stored-record.ts";

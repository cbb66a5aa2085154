export { DataError, UsageError } from "./errors.ts";
export { readWordFile, type WordFile } from "./word-files/read-word-file.ts";
export { startNotes } from "./word-files/start-notes.ts";

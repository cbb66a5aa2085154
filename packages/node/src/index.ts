export { DataError, UsageError } from "./errors.ts";
export { statisticsCsv } from "./store/statistics-csv.ts";
export { openStore, type Store } from "./store/store.ts";
export { readWordFile, type WordFile } from "./word-files/read-word-file.ts";
export { startNotes } from "./word-files/start-notes.ts";

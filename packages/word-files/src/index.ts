export type { Columns, FileNote, WordFileOptions } from "./content.ts";
export { type Cure, WordFileError } from "./errors.ts";
export { MAX_BYTES } from "./limits.ts";
export { parseWordFile, type WordFile } from "./parse-word-file.ts";
export { textOfResults } from "./results-text.ts";

export { WordFileError } from "./errors.ts";
export { parseWordFile } from "./parse-word-file.ts";
export type { Doubt, WordFile, WordFileOptions } from "./word-file.ts";

export { MAX_BYTES, tooLarge } from "./limits.ts";
export { parseWordFile, type WordFile } from "./parse-word-file.ts";
export { Refusal } from "./refusal.ts";

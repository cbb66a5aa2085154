export { readWordFile } from "./read-word-file.ts";

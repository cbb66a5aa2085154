// Letters and single words.
export { type Language, languageFor } from "./language.ts";
export { printable } from "./printable.ts";
export { checkWord, type WordCheck } from "./word-entry.ts";

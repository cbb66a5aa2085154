// Letters and single words.
export { blankInSentence, blankWord } from "./blank-word.ts";
export { capital } from "./capital.ts";
export { type Language, languageFor } from "./language.ts";
export { printable } from "./printable.ts";
export { checkWord, type WordCheck } from "./word-entry.ts";

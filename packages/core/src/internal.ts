// What the apps in this repository share beyond the public names. It is no part of the library's contract.
export { GAMES, isGameName, whyUnsuitable } from "./games/catalogue.ts";
export { type Language, languageFor } from "./words/language.ts";
export { readPlainText } from "./words/plain-text.ts";
export { plural } from "./words/plural.ts";
export { printable } from "./words/printable.ts";
export { checkWord } from "./words/word-entry.ts";
export { WordListBuilder } from "./words/word-list.ts";

export type { Level, Theme } from "../packs/word-pack.ts";
export { defineEnglishWord, englishAnswers, englishWords, LEVELS } from "./answers.ts";
export { englishDictionary } from "./dictionary.ts";
export { LearndleKeywords } from "./learndle-keywords.ts";
export { englishPack } from "./pack.ts";
export { englishThemes } from "./themes.ts";

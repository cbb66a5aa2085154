export { defineEnglishWord, englishAnswers, englishWords, LEVELS, type Level } from "./answers.ts";
export { englishCommonness } from "./commonness.ts";
export { englishDictionary } from "./dictionary.ts";
export { LearndleKeywords } from "./learndle-keywords.ts";
export { englishThemes, type Theme } from "./themes.ts";

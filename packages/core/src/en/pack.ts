import { englishSchedules } from "../daily/daily-puzzle.ts";
import type { WordPack } from "../packs/word-pack.ts";
import { defineEnglishWord, englishAnswers, LEVELS } from "./answers.ts";
import exclusions from "./data/exclusions.txt?raw";
import { englishDictionary } from "./dictionary.ts";
import { parseEntries } from "./lines.ts";
import { englishThemes } from "./themes.ts";

/** All the English words, in the form that the menus take. */
export const englishPack: WordPack = {
  lang: "en",
  name: "English",
  levels: LEVELS,
  schedules: englishSchedules,
  answers: englishAnswers,
  define: defineEnglishWord,
  themes: englishThemes,
  dictionary: englishDictionary,
  excluded: () => parseEntries(exclusions).flatMap(({ word }) => word || []),
};

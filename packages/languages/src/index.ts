export type { DailyGame, DailyWords, Entry, LanguageWords, Level, Theme } from "./language-words.ts";

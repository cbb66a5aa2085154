import { gameNamed, type SeriesOptions, type WordList } from "@wordgames/core";
import { defineEnglishWord, englishAnswers, englishDictionary, englishThemes, type Theme } from "@wordgames/core/en";
import { printable } from "@wordgames/core/words";
import { didYouMean } from "../cli/nearest.ts";
import { UsageError } from "../errors.ts";
import { readWordFile } from "../word-files/on-demand.ts";
import { fileChoices } from "../word-files/options.ts";
import { startNotes } from "../word-files/start-notes.ts";
import type { PlayRequest } from "./request.ts";

export interface WordSource extends Pick<SeriesOptions, "words" | "lang" | "dictionary" | "define"> {
  readonly notes: readonly string[];
}

export function isEnglish(lang: string | undefined): boolean {
  return lang === undefined || /^en\b/i.test(lang);
}

/** Definitions are English, and a French `pain` must not get one. */
export function definitionsFor(lang: string | undefined): SeriesOptions["define"] {
  return isEnglish(lang) ? defineEnglishWord : undefined;
}

/** Words that are known to be playable, in the form that a series does not check again. */
export function checkedList(words: readonly string[]): WordList {
  return { words, clues: new Map(), skipped: [], notes: [] };
}

function findTheme(name: string): Theme {
  const themes = englishThemes();
  const wanted = name
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, "-");
  const theme = themes.find((each) => each.name === wanted);
  if (theme) return theme;
  const nearest = didYouMean(
    wanted,
    themes.map((each) => each.name),
  );
  throw new UsageError(`There is no theme "${printable(name, 40)}".${nearest} To see them all: wordgames words themes`);
}

/** The words that a request asks for, with the dictionary and definitions that go with them. */
export async function loadWords(request: PlayRequest): Promise<WordSource> {
  const { words: path, guesses: guessesPath, theme, level } = request;
  const choices = fileChoices(request);
  const file = path === undefined ? undefined : await readWordFile(path, { lang: request.lang, ...choices });
  const lang = file?.lang ?? request.lang;
  const guesses = guessesPath === undefined ? undefined : await readWordFile(guessesPath, { lang });
  // Where a dictionary would refuse guesses, it goes only with the bundled words. Elsewhere it only serves the review.
  const isBundled = !(file && gameNamed(request.game).takesDictionary) && isEnglish(lang);
  const bundledDictionary = isBundled ? englishDictionary : undefined;
  return {
    words: file ?? (theme === undefined ? checkedList(englishAnswers(level)) : findTheme(theme).words),
    lang,
    dictionary: guesses ? () => guesses.words : bundledDictionary,
    define: definitionsFor(lang),
    notes: [
      ...(file && path ? startNotes(file, path) : []),
      ...(guesses && guessesPath ? startNotes(guesses, guessesPath) : []),
    ],
  };
}

// Between the rows that a teacher types and the entries that a game plays.
import type { WordEntry } from "@wordgames/core";
import type { Messages } from "@wordgames/core/messages";
import { checkWord, type Language, languageFor } from "@wordgames/core/words";
import type { ListContents, Row } from "./list.ts";
import { joinSpellings, splitSpellings } from "./spellings.ts";

/** A list's rows, as far as they can be played. */
export interface CheckedList {
  readonly lang: string;
  /** As in a list from a file, each spelling of a word is an entry that names the others. */
  readonly entries: readonly WordEntry[];
  /** The same entries, by the row that they stand in. */
  readonly rows: readonly (readonly WordEntry[])[];
  /** Why a row is left out, by its id. An empty row is no fault. */
  readonly faults: ReadonlyMap<number, string>;
}

interface FaultSentences {
  readonly words?: Messages["words"];
  readonly repeated?: string;
}

export const isBlank = ({ word, clue, sentence }: Row): boolean => (word + clue + sentence).trim() === "";

/** `usualLang` is for a list that names no language. */
export function checkList(
  { rows, lang: chosen }: Pick<ListContents, "rows" | "lang">,
  usualLang: string,
  { words, repeated = "" }: FaultSentences = {},
): CheckedList {
  const lang = chosen ?? usualLang;
  const [seen, faults, language] = [new Set<string>(), new Map<number, string>(), languageFor(lang)];
  const playable: WordEntry[][] = [];
  for (const row of rows) {
    if (isBlank(row)) continue;
    const { id, word, clue, sentence } = row;
    const forms = splitSpellings(word);
    const checks = forms.map((form) => checkWord(form, language, words));
    const failed = checks.find((check) => !check.ok);
    if (failed) {
      faults.set(id, failed.reason);
      continue;
    }
    const entries: WordEntry[] = [];
    for (const [at, check] of checks.entries()) {
      if (!check.ok || seen.has(check.word)) continue;
      seen.add(check.word);
      const spellings = forms.filter((_, other) => other !== at);
      entries.push({ word: forms[at] as string, clue: clue.trim(), sentence: sentence.trim(), spellings });
    }
    if (entries.length > 0) playable.push(entries);
    else faults.set(id, repeated);
  }
  return { lang, entries: playable.flat(), rows: playable, faults };
}

/** The words of a row as a reader of files gives them: checked, and in lower case. */
export function playedForms(forms: readonly string[], language: Language): string[] {
  return forms.map((form) => checkWord(form, language)).flatMap((check) => (check.ok ? check.word : []));
}

/** Each row, under each of those words. */
export function rowOfEachWord(rows: readonly Row[], lang: string): Map<string, Row> {
  const language = languageFor(lang);
  return new Map(
    rows.flatMap((row) => playedForms(splitSpellings(row.word), language).map((word) => [word, row] as const)),
  );
}

/** The rows with a clue for each that has none, where `clues` has one for a spelling of its word. */
export function withClues(rows: readonly Row[], clues: ReadonlyMap<string, string>): Row[] {
  return rows.map((row) => {
    const clue = splitSpellings(row.word)
      .map((form) => clues.get(form))
      .find(Boolean);
    return clue && row.clue.trim() === "" ? { ...row, clue } : row;
  });
}

/** The spellings of one word share a row. */
export function rowsOf(entries: readonly WordEntry[], lang: string | undefined): Row[] {
  const [language, shown] = [languageFor(lang), new Set<string>()];
  return entries.flatMap(({ word, clue = "", sentence = "", spellings = [] }, id) => {
    if (shown.has(language.lower(word))) return [];
    for (const other of spellings) shown.add(language.lower(other));
    return { id, word: joinSpellings([word, ...spellings]), clue, sentence };
  });
}

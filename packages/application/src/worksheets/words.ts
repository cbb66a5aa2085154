// A list's entries as a sheet shows them.
import { suitableWords, type WordEntry } from "@wordgames/core";
import { lettersOf } from "@wordgames/core/puzzles";
import { blankInSentence, blankWord, checkWord, type Language, printable } from "@wordgames/core/words";
import { joinSpellings } from "../classroom/shelf/spellings.ts";

export interface SheetWord {
  /** In the form that games hold. */
  readonly word: string;
  /** Each of its spellings, in that form. */
  readonly forms: readonly string[];
  /** As the list wrote it. */
  readonly written: string;
  /** The same with its other spellings, for a key: `grey/gray`. */
  readonly answer: string;
  /** The list's clue or else the bundled definition, with the word blanked. */
  readonly clue?: string;
  readonly sentence?: string;
  /** The sentence with the word blanked, if the word can be found in it. */
  readonly gappedSentence?: string;
  /** On a spelling test, what asks for the word. */
  readonly prompt?: string;
  /** In a scramble, the other words that its letters make, as `comparable` gives them. */
  readonly anagrams?: readonly string[];
}

const oneLine = (text: string | undefined): string | undefined =>
  printable(text?.trim() ?? "", Number.POSITIVE_INFINITY) || undefined;

/** An entry with several spellings is one word, in the first of them. */
export function sheetWordsOf(
  entries: readonly WordEntry[],
  language: Language,
  define: (word: string) => string | undefined,
): SheetWord[] {
  const seen = new Set<string>();
  return entries.flatMap((entry) => {
    const spellings = [entry.word, ...(entry.spellings ?? [])].map((text) => text.trim());
    const forms = spellings.map((text) => checkWord(text, language)).flatMap((check) => (check.ok ? check.word : []));
    const [word] = forms;
    if (word === undefined || seen.has(word)) return [];
    for (const form of forms) seen.add(form);
    const [clue, sentence] = [oneLine(entry.clue) ?? oneLine(define(word)), oneLine(entry.sentence)?.normalize()];
    const gapped = sentence && blankInSentence(sentence, forms, language);
    return {
      word,
      forms,
      written: entry.word.trim(),
      answer: joinSpellings(spellings),
      clue: clue && forms.reduce((rest, form) => blankWord(rest, form, language), clue),
      sentence,
      gappedSentence: gapped === sentence ? undefined : gapped,
    };
  });
}

/** A text as its language compares it, without spaces and hyphens. */
export function comparable(text: string, language: Language): string {
  return lettersOf(language.lower(text), language).map(language.keyOf).join("");
}

/** The word of a list that a layout has placed. */
export function wordNamed(words: readonly SheetWord[], name: string): SheetWord {
  const found = words.find(({ word }) => word === name);
  if (found === undefined) throw new Error(`The layout has "${name}", which is not in its list.`);
  return found;
}

/** In this order, a word bank says nothing of where each word goes. */
export function alphabetical(words: readonly SheetWord[], { tag }: Language): SheetWord[] {
  const { compare } = new Intl.Collator([tag, "en"]);
  return words.toSorted((a, b) => compare(a.word, b.word));
}

export const namesOf = (words: readonly SheetWord[]): string =>
  [...new Set(words.map(({ answer }) => answer))].join(", ");

/** Whether a game could deal a word, if it had a clue. A sheet may do without one. */
export function suits(game: string, word: string, language: Language): boolean {
  return suitableWords(game, [{ word, clue: word }], language.rules).length > 0;
}

// Looks at what came out of a file, in whatever format, for signs that it is no word list.
import type { WordList } from "@wordgames/core";
import { isCapitalised, usesWord, withoutArticle } from "@wordgames/core/words/lists";
import type { WordFileTexts } from "@wordgames/languages/en/texts/word-files";
import type { Cure } from "./errors.ts";

/** A doubt before it is put into words. */
export interface Suspicion {
  readonly kind: keyof WordFileTexts["doubts"];
  /** The places in the list of the words that it concerns. */
  readonly places: readonly number[];
  readonly cures?: readonly Cure[];
}

/** What is wrong all through a list shows in its first entries. */
const ENTRIES_COMPARED = 2000;
const SCRIPTS = ["Latin", "Cyrillic", "Greek", "Arabic", "Hebrew", "Devanagari", "Thai", "Hangul"]
  .map((name) => String.raw`\p{sc=${name}}`)
  .concat(String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]`)
  .map((letters) => new RegExp(letters, "u"));
/** Traits that the words of one language often have, and those of another lack. */
const TRAITS: readonly ((entry: string) => boolean)[] = [
  isCapitalised,
  (entry) => withoutArticle(entry) !== entry,
  (entry) => entry.startsWith("to "),
  (entry) => /[^ -~]|[aiou]$/.test(entry),
];

/** The words of an entry, without an article or the "to" of a verb. Chinese and Japanese have about two signs to a word. */
function sizeOf(entry: string): number {
  if (/[\u3040-\u9fff]/.test(entry)) return Math.ceil(entry.length / 2.5);
  return entry.includes(" ") ? withoutArticle(entry).replace(/^to /, "").split(" ").length : 1;
}

/** `phrases` says that the owner wants long entries. */
export function suspicionsOf({ words, written, clues }: WordList, phrases = false): Suspicion[] {
  const entries = words.slice(0, ENTRIES_COMPARED).map((word) => written?.get(word) ?? word);
  const clueAt = (at: number) => clues.get(words[at] as string);
  const sentences = phrases ? [] : placesIn(words, (word) => word.length > 9 && sizeOf(word) > 4);
  const found: Suspicion[] = [
    { kind: "sentences", places: sentences },
    { kind: "script", places: inOtherScripts(entries), cures: ["columns"] },
    { kind: "alternate", places: clues.size === 0 ? everyOther(entries) : [], cures: ["columns"] },
    { kind: "unlike", places: unlikeTheRest(entries, phrases).filter((at) => sentences[0] !== at) },
    { kind: "sameClue", places: cluedWithItself(entries, clueAt), cures: ["columns"] },
    clues.size * 2 < words.length
      ? { kind: "fewClues", places: clues.size > 0 ? placesIn(words, (word) => clues.has(word)) : [] }
      : { kind: "noClue", places: placesIn(words, (word) => !clues.has(word)) },
  ];
  return found.filter(({ places }) => places.length > 0);
}

function placesIn(entries: readonly string[], test: (entry: string, at: number) => unknown): number[] {
  const places: number[] = [];
  entries.forEach((entry, at) => void (test(entry, at) && places.push(at)));
  return places;
}

/** The entries with letters of another script than the commonest. */
function inOtherScripts(entries: readonly string[]): number[] {
  if (!/[^ -\u024f]/.test(entries.join(""))) return [];
  const counts = SCRIPTS.map((script) => placesIn(entries, (entry) => script.test(entry)).length);
  const others = SCRIPTS.toSpliced(counts.indexOf(Math.max(...counts)), 1);
  return placesIn(entries, (entry) => others.some((script) => script.test(entry)));
}

/** Translations that were taken for words come at every second or third place, and some trait sets them apart. */
function everyOther(entries: readonly string[]): number[] {
  for (const step of [2, 3]) {
    const turns = Array.from({ length: step }, (_, turn) => entries.filter((_, at) => at % step === turn));
    for (const trait of TRAITS) {
      const counts = turns.map((turn) => turn.filter(trait).length);
      const [least, most, size] = [Math.min(...counts), Math.max(...counts), entries.length / step];
      if (most >= 3 && most * 2 >= size && least * 10 < size) return placesIn(entries, (_, at) => at % step > 0);
    }
  }
  return [];
}

/** One long entry among single words, or a first entry with capitals that no other has, as a title would. */
function unlikeTheRest(entries: readonly string[], phrases: boolean): number[] {
  if (entries.length < 5) return [];
  const only = (test: (entry: string) => boolean) => {
    const places = placesIn(entries, test);
    return places.length === 1 ? places : [];
  };
  const long = phrases ? [] : only((entry) => sizeOf(entry) > 1).filter((at) => sizeOf(entries[at] as string) > 2);
  const inCapitals = only((entry) => /^\p{Lu}{4}/u.test(entry));
  return [...only(isCapitalised), ...inCapitals].includes(0) ? [0] : long;
}

/** A translation is now and then the same word, so among short clues it takes many such to raise a doubt. */
function cluedWithItself(entries: readonly string[], clueAt: (at: number) => string | undefined): number[] {
  const short = placesIn(entries, (_, at) => sizeOf(clueAt(at) ?? "a b c") < 3);
  const bare = (text = "") => withoutArticle(text).toLowerCase();
  const same = short.filter((at) => bare(clueAt(at)) === bare(entries[at]));
  // A second word is added because `usesWord` looks for the word among others.
  const forms = short.filter((at) => usesWord(`${bare(clueAt(at)).replace(/_/g, "")} and`, entries[at] as string));
  if (forms.length * 2 > entries.length) return forms;
  return same.length * 2 > short.length || same.length * 3 > entries.length ? same : [];
}

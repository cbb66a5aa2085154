// Looks at what came out of a file, in whatever format, for signs that it is no word list.
import type { WordList } from "@wordgames/core";
import { isCapitalised, usesWord, type WordListBuilder, withoutArticle } from "@wordgames/core/words/lists";
import type { FileNote, ReaderOptions } from "./content.ts";
import { textsOf } from "./wording.ts";

/** A word of the list, as it was written. */
interface Entry {
  readonly word: string;
  readonly text: string;
  readonly line: number;
  readonly clue: string | undefined;
}

/** What is wrong all through a list shows in its first entries. */
const ENTRIES_COMPARED = 2000;
const SCRIPTS = ["Latin", "Cyrillic", "Greek", "Arabic", "Hebrew", "Devanagari", "Thai", "Hangul"]
  .map((name) => new RegExp(`\\p{sc=${name}}`, "u"))
  .concat(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u);
const LIKE_WORDS = /^\P{L}{0,5}(?:\p{L}+(?: \p{L}+)?(?:, ?|$))+$/u;
/** Traits that the words of one language often have, and those of another lack. */
const TRAITS = [/^\p{Lu}/u, /^(?:\S{2,3} |l')/, /^to /, /[^ -~]|[aiou]$/];

/** Each kind of doubt, with the entries that it is about. Most are about none. */
export function doubtsAbout(found: WordList, list: WordListBuilder, options: ReaderOptions): FileNote[] {
  const { words, written, clues, groups = [] } = found;
  const entryOf = (word: string, at: number): Entry => ({
    word,
    text: written?.get(word) ?? word,
    line: list.lines[at] as number,
    clue: clues.get(word),
  });
  const where = (test: (word: string) => boolean) =>
    words.some(test) ? words.flatMap((word, at) => (test(word) ? entryOf(word, at) : [])) : [];
  const first = words.slice(0, ENTRIES_COMPARED).map(entryOf);
  const [isBare, says] = [clues.size === 0, textsOf(options).doubts];
  const isLong = (word: string) => word.length > 9 && sizeOf(word) > (clues.has(word) ? 5 : 4);
  const isSentence = (word: string) => !options.phrases && (isLong(word) || word.includes(" - "));
  const unlike = [...likeHeadings(first), ...(isBare && !options.phrases ? onlyPhrase(first) : [])];
  const small = groups.filter((group) => group.words.length < 3 && /^\p{Ll}[^\d/]+$/u.test(group.name));
  const isMostlyClued = clues.size * 2 >= words.length;
  return [
    { text: says.sentences, about: where(isSentence) },
    { text: says.script, about: inOtherScripts(first) },
    { text: says.alternate, about: isBare ? everyOther(first) : [] },
    { text: says.unlike, about: unlike.filter(({ word }) => !isSentence(word)) },
    { text: says.sameClue, about: cluedWithItself(first), cures: ["columns"] },
    {
      text: isMostlyClued ? says.noClue : says.fewClues,
      about: isBare ? [] : where((word) => clues.has(word) !== isMostlyClued && !isSentence(word)),
    },
    { text: says.repeated, about: list.duplicates > 3 * words.length ? first : [], cures: ["columns"] },
    { text: says.smallGroups, about: isBare && small.length > 2 && small.length * 2 >= groups.length ? first : [] },
    { text: says.unused, about: unusedIn(found, list, textsOf(options).header) },
  ];
}

/** Words that cannot be played, skipped lines that look like more words, or more skipped lines than there are words. */
function unusedIn({ words, skipped }: WordList, { unplayable }: WordListBuilder, ofHeader: string): FileNote["about"] {
  const lost = unplayable.filter(({ text }) => /\p{L}/u.test(text));
  const likeWords = skipped.filter(({ text, reason }) => reason !== ofHeader && LIKE_WORDS.test(text));
  if (lost.length * 20 > words.length) return lost;
  if (likeWords.flatMap(({ text }) => text.split(",")).length > 2) return likeWords;
  return skipped.length > Math.max(words.length, 5) ? skipped : [];
}

/** The words of an entry, without an article or the "to" of a verb. Chinese and Japanese have about two signs to one. */
function sizeOf(entry: string): number {
  if (/[\u3040-\u9fff]/.test(entry)) return Math.ceil(entry.replace(/[ -~]/g, "").length / 2.5);
  return entry.includes(" ") ? withoutArticle(entry).replace(/^to /, "").split(" ").length : 1;
}

/** The entries with letters of another script than the commonest. */
function inOtherScripts(entries: readonly Entry[]): Entry[] {
  // Most lists are all in Latin letters, and are spared compiling the other patterns.
  if (!entries.some(({ word }) => /[^ -\u024f]/.test(word))) return [];
  const counts = SCRIPTS.map((script) => entries.filter(({ word }) => script.test(word)).length);
  const others = SCRIPTS.toSpliced(counts.indexOf(Math.max(...counts)), 1);
  return entries.filter(({ word }) => others.some((script) => script.test(word)));
}

/** Translations that were taken for words come at every second or third place, and some trait sets them apart. */
function everyOther(entries: readonly Entry[]): Entry[] {
  const isTurnWithout = (step: number, trait: RegExp) => {
    const turns = entries.flatMap(({ text }, at) => (trait.test(text) ? at % step : []));
    // How likely it is that so many entries would all miss one turn by chance.
    const room = entries.length - Math.floor(entries.length / step);
    const chance = turns.reduce((product, _, at) => (product * (room - at)) / (entries.length - at), step);
    return new Set(turns).size < step && turns.length * step * 2 >= entries.length && chance < 0.03;
  };
  const step = [2, 3].find((each) => TRAITS.some((trait) => isTurnWithout(each, trait)));
  return entries.filter((_, at) => step !== undefined && at % step > 0);
}

/** A first entry that a blank line sets off, or the first of each run of lines if only those have capitals. */
function likeHeadings(entries: readonly Entry[]): Entry[] {
  const starts = entries.filter(({ line }, at) => line > (entries[at - 1]?.line ?? -1) + 1);
  const isSetOff = starts.length === 2 && starts[1] === entries[1] && starts[0]?.line === 1 && !starts[0].clue;
  const styled = [
    entries.filter(({ text }) => isCapitalised(text)),
    entries.filter(({ text }) => /^\p{Lu}{4}/u.test(text)),
  ];
  const areStarts = (some: Entry[]) =>
    some.length === 1 || (starts.length * 3 < entries.length && some.every((entry) => starts.includes(entry)));
  // Beside a header stands another heading, and no clue.
  if (entries.length < 5 || /^\P{Lu}|(?: \S+){2}/u.test(entries[0]?.clue ?? "")) return [];
  return isSetOff ? starts.slice(0, 1) : (styled.find((some) => some[0] === entries[0] && areStarts(some)) ?? []);
}

/** One long entry among single words. */
function onlyPhrase(entries: readonly Entry[]): Entry[] {
  const phrases = entries.filter(({ word }) => sizeOf(word) > 1);
  const isLong = ({ word }: Entry) => sizeOf(word.replace(/ (?:de|of) /, " ")) > 2;
  return entries.length >= 5 && phrases.length === 1 ? phrases.filter(isLong) : [];
}

/** A translation is now and then the same word, so among one-word clues it takes many such to raise a doubt. */
function cluedWithItself(entries: readonly Entry[]): Entry[] {
  const short = entries.filter(({ clue }) => clue !== undefined && sizeOf(clue) < 3 && !clue.includes("_"));
  const same = short.filter(({ word, clue = "" }) => withoutArticle(clue).toLowerCase() === withoutArticle(word));
  // A second word is added because `usesWord` looks for the word among others.
  const forms = short.filter(({ word, clue }) => !word.includes("'") && usesWord(`${clue} and`, word));
  if (forms.length * 2 > entries.length) return forms;
  const areTranslations = short.filter(({ clue = "" }) => sizeOf(clue) === 1).length * 2 > entries.length;
  return !areTranslations || same.length * 3 > entries.length ? same : [];
}

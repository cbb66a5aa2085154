import type { Language } from "./language.ts";
import { isLetter } from "./word-entry.ts";

const BLANK = "____";
/** Scripts that put no spaces between words, or join endings on. In them, a match anywhere in the clue counts. */
const UNSPACED = /[\u0e00-\u109f\u1780-\u17ff\u3040-\u9fff\uac00-\ud7a3]/;
/** A word this long is blanked inside a compound too. A shorter match may be chance, as `ring` is in `during`. */
const COMPOUND_LENGTH = 5;
/** A word is also blanked when an ending this short follows it (`s`, `ed`), unless it has only one or two letters. */
const LONGEST_ENDING = 2;
/** A sentence is meant to use its word, so a longer ending (`ing`, `ning`) is no chance there. */
const LONGEST_ENDING_IN_SENTENCE = 4;
const SHORTEST_STEM = 3;
const ARTICLE_AND_NOUN = /^\S{1,4}[ '](\S{3,})$/;

function blank(clue: string, word: string, language: Language, longestEnding: number): string {
  const letters = language.split(clue);
  const keyOf = (letter: string): string => language.keyOf(language.lower(letter).replace("’", "'").replace("-", " "));
  const [keys, wanted] = [letters.map(keyOf), language.split(word).map(keyOf)];
  const lettersInARow = (from: number, step: 1 | -1): number =>
    isLetter(letters[from] ?? "") ? 1 + lettersInARow(from + step, step) : 0;
  const matchesAt = (at: number): boolean => {
    if (!wanted.every((key, place) => keys[at + place] === key)) return false;
    const [before, after] = [lettersInARow(at - 1, -1), lettersInARow(at + wanted.length, 1)];
    if (UNSPACED.test(word)) return true;
    if (wanted.length >= COMPOUND_LENGTH) return before === 0 || after <= longestEnding;
    return before === 0 && after <= (wanted.length > 2 ? longestEnding : 0);
  };
  let shown = "";
  for (let at = 0; at < letters.length; ) {
    const isWord = matchesAt(at);
    shown += isWord ? BLANK : letters[at];
    at += isWord ? wanted.length : 1;
  }
  return shown;
}

/** Blanks a word in its clue, ignoring case and accents. For an entry such as `der Igel`, `Igel` is blanked too. */
export function blankWord(
  clue: string,
  word: string,
  language: Language,
  longestEnding: number = LONGEST_ENDING,
): string {
  const noun = ARTICLE_AND_NOUN.exec(word)?.[1];
  const shown = blank(clue.normalize(), word, language, longestEnding);
  return noun === undefined ? shown : blank(shown, noun, language, longestEnding);
}

/** Blanks a word's spellings in its example sentence. If none is there whole, as in `carried`, its stem is blanked. */
export function blankInSentence(sentence: string, spellings: readonly string[], language: Language): string {
  const without = (lettersCut: number): string => {
    const stems = spellings.map((word) => language.split(word)).map((word) => word.slice(0, word.length - lettersCut));
    return stems
      .filter((stem) => lettersCut === 0 || stem.length >= SHORTEST_STEM)
      .reduce((rest, stem) => blankWord(rest, stem.join(""), language, LONGEST_ENDING_IN_SENTENCE), sentence);
  };
  return [0, 1, 2].map(without).find((shown) => shown.includes(BLANK)) ?? sentence;
}

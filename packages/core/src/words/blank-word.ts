import type { Language } from "./language.ts";
import { isLetter } from "./word-entry.ts";

const BLANK = "____";
/** Scripts that put no spaces between words, or join endings on. In them, a match anywhere in the clue counts. */
const UNSPACED = /[\u0e00-\u109f\u1780-\u17ff\u3040-\u9fff\uac00-\ud7a3]/;
/** A word this long is blanked inside a compound too. A shorter match may be chance, as `ring` is in `during`. */
const COMPOUND_LENGTH = 5;
/** A word is also blanked when an ending this short follows it (`s`, `ed`), unless it has only one or two letters. */
const LONGEST_ENDING = 2;
const ARTICLE_AND_NOUN = /^\S{1,4}[ '](\S{3,})$/;

function blank(clue: string, word: string, language: Language): string {
  const letters = language.split(clue);
  const keyOf = (letter: string): string => language.keyOf(language.lower(letter).replace("’", "'"));
  const [keys, wanted] = [letters.map(keyOf), language.split(word).map(keyOf)];
  const lettersInARow = (from: number, step: 1 | -1): number =>
    isLetter(letters[from] ?? "") ? 1 + lettersInARow(from + step, step) : 0;
  const matchesAt = (at: number): boolean => {
    if (!wanted.every((key, place) => keys[at + place] === key)) return false;
    const [before, after] = [lettersInARow(at - 1, -1), lettersInARow(at + wanted.length, 1)];
    if (UNSPACED.test(word)) return true;
    if (wanted.length >= COMPOUND_LENGTH) return before === 0 || after <= LONGEST_ENDING;
    return before === 0 && after <= (wanted.length > 2 ? LONGEST_ENDING : 0);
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
export function blankWord(clue: string, word: string, language: Language): string {
  const noun = ARTICLE_AND_NOUN.exec(word)?.[1];
  const shown = blank(clue.normalize(), word, language);
  return noun === undefined ? shown : blank(shown, noun, language);
}

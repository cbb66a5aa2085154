import type { Language } from "./language.ts";
import { isLetter } from "./word-entry.ts";

const BLANK = "____";
/** Scripts that are written without spaces, or with endings joined on, so that a word may stand anywhere. */
const UNSPACED = /[\u0e00-\u109f\u1780-\u17ff\u3040-\u9fff\uac00-\ud7a3]/;
/** From this length, a word that starts or ends a longer one is part of it, and no accident as `ring` is in `during`. */
const COMPOUND_LENGTH = 5;
/** A shorter word is still itself with an ending such as `s` or `ed`, unless it is as short as `a` or `in`. */
const LONGEST_ENDING = 2;
const ARTICLE_AND_NOUN = /^\S{1,4}[ '](\S{3,})$/;

function blank(clue: string, word: string, language: Language): string {
  const letters = language.split(clue);
  const keyOf = (letter: string): string => language.keyOf(language.lower(letter).replace("’", "'"));
  const [keys, wanted] = [letters.map(keyOf), language.split(word).map(keyOf)];
  const joined = (from: number, step: 1 | -1): number =>
    isLetter(letters[from] ?? "") ? 1 + joined(from + step, step) : 0;
  const standsAt = (at: number): boolean => {
    if (!wanted.every((key, place) => keys[at + place] === key)) return false;
    const [before, after] = [joined(at - 1, -1), joined(at + wanted.length, 1)];
    if (UNSPACED.test(word)) return true;
    if (wanted.length >= COMPOUND_LENGTH) return before === 0 || after <= LONGEST_ENDING;
    return before === 0 && after <= (wanted.length > 2 ? LONGEST_ENDING : 0);
  };
  let shown = "";
  for (let at = 0; at < letters.length; ) {
    const isWord = standsAt(at);
    shown += isWord ? BLANK : letters[at];
    at += isWord ? wanted.length : 1;
  }
  return shown;
}

/** A clue without its word, whatever its case and accents. Of an entry such as `der Igel`, the noun alone goes too. */
export function blankWord(clue: string, word: string, language: Language): string {
  const noun = ARTICLE_AND_NOUN.exec(word)?.[1];
  const shown = blank(clue.normalize(), word, language);
  return noun === undefined ? shown : blank(shown, noun, language);
}

import type { Language } from "../../words/language.ts";
import { Alphabet, lettersOf } from "../alphabet.ts";
import { feedbackOf } from "../feedback.ts";

/** The clue of a letter that is not in the word. */
export const ABSENT = 0;
/** The places of a letter fit the bits of a small integer in words up to this long. */
const MAX_PACKED_LENGTH = 30;
/** Stands for places that bits cannot tell: the word is too long, or a letter shows otherwise than it was typed. */
const UNPACKED = -1;
/** A letter has its own key and up to two stand-ins. */
const MAX_KEYS_A_LETTER = 3;

/** What each letter would show of each word, as numbers. */
export interface LetterIndex {
  /** The letter that each key's number stands for. */
  readonly letters: readonly string[];
  /** Word `w` has the entries from `starts[w]` up to `starts[w + 1]`: one for each key that reveals some of it. */
  readonly starts: Int32Array;
  /** Each entry's key. */
  readonly keys: Int32Array;
  /** Each entry's clue. Two words give a key the same number just when they give the player the same clue. */
  readonly clues: Int32Array;
  /** Every clue is less than this. */
  readonly clueCount: number;
}

export function indexLetters(words: readonly string[], language: Language): LetterIndex {
  const alphabet = new Alphabet(language);
  // Memory that is never written costs nothing, so these can be as long as they could ever need to be.
  const room = MAX_KEYS_A_LETTER * words.reduce((sum, word) => sum + word.length, 0);
  const [keys, clues, starts] = [new Int32Array(room), new Int32Array(room), new Int32Array(words.length + 1)];
  const clueNumbers = new Map<number | string, number>();
  const entryOfKey: number[] = [];
  let end = 0;

  for (const [number, word] of words.entries()) {
    const letters = lettersOf(word, language);
    const start = end;
    for (let at = 0; at < letters.length; at++) {
      const spelling = alphabet.spell(letters[at] as string);
      for (const key of spelling.keys) {
        if ((entryOfKey[key] ?? -1) < start) {
          keys[end] = key;
          entryOfKey[key] = end++;
        }
        (clues[entryOfKey[key] as number] as number) |= spelling.plain && at < MAX_PACKED_LENGTH ? 1 << at : UNPACKED;
      }
    }
    for (let entry = start; entry < end; entry++) {
      const places = clues[entry] as number;
      const letter = alphabet.keys[keys[entry] as number] as string;
      const clue =
        places === UNPACKED ? feedbackOf("occurrences", [letter], Array.from(letters), language).key : places;
      clues[entry] = clueNumbers.get(clue) ?? clueNumbers.set(clue, clueNumbers.size + 1).size;
    }
    starts[number + 1] = end;
  }
  return { letters: alphabet.keys, starts, keys, clues, clueCount: clueNumbers.size + 1 };
}

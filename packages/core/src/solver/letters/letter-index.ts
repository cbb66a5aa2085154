import type { Language } from "../../words/language.ts";
import { MAX_TYPED_LENGTH } from "../../words/word-entry.ts";
import { Alphabet, lettersOf, type Spelling } from "../alphabet.ts";

/** The clue of a letter that is not in the word. */
export const ABSENT = 0;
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
  // Memory that is never written costs nothing, so these arrays are sized for the worst case.
  const room = MAX_KEYS_A_LETTER * words.reduce((sum, word) => sum + word.length, 0);
  const [keys, clues, starts] = [new Int32Array(room), new Int32Array(room), new Int32Array(words.length + 1)];
  // A clue's number is built up a letter at a time. For each spelling, this maps the clue so far and a place to the
  // number of the longer clue.
  const longerClues = new Map<Spelling, Map<number, number>>();
  const entryOfKey: number[] = [];
  let [end, clueCount] = [0, ABSENT + 1];

  for (const [number, word] of words.entries()) {
    const letters = lettersOf(word, language);
    const start = end;
    for (let at = 0; at < letters.length; at++) {
      const spelling = alphabet.spell(letters[at] as string);
      const longer = longerClues.get(spelling) ?? new Map<number, number>();
      if (longer.size === 0) longerClues.set(spelling, longer);
      for (const key of spelling.keys) {
        if ((entryOfKey[key] ?? -1) < start) {
          keys[end] = key;
          entryOfKey[key] = end++;
        }
        const entry = entryOfKey[key] as number;
        const step = (clues[entry] as number) * MAX_TYPED_LENGTH + at;
        const known = longer.get(step);
        if (known === undefined) longer.set(step, clueCount);
        clues[entry] = known ?? clueCount++;
      }
    }
    starts[number + 1] = end;
  }
  return { letters: alphabet.keys, starts, keys, clues, clueCount };
}

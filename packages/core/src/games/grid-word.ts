import type { Language } from "../words/language.ts";
import { isSingleWord, requireWord } from "../words/word-entry.ts";

export interface LengthRange {
  readonly min: number;
  readonly max: number;
}

/** The letters of a secret for a game played on a grid. Throws a RangeError if it does not fit one. */
export function requireGridWord(secret: string, { min, max }: LengthRange, language: Language): string[] {
  const word = requireWord(secret, language);
  const letters = language.split(word);
  if (isSingleWord(word) && letters.length >= min && letters.length <= max) return letters;
  throw new RangeError(`The secret must be a single word of ${min} to ${max} letters.`);
}

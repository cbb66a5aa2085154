import { type Language, type Letters, spells } from "../words/language.ts";
import { isSingleWord, requireWord } from "../words/word-entry.ts";

/** A range of lengths, with both its ends. */
export interface LengthRange {
  /** The shortest. */
  readonly min: number;
  /** The longest. */
  readonly max: number;
}

/** The letters of a secret for a game played on a grid. Throws a RangeError if it does not fit one. */
export function requireGridWord(secret: string, { min, max }: LengthRange, language: Language): string[] {
  const word = requireWord(secret, language);
  const letters = language.split(word);
  if (isSingleWord(word) && letters.length >= min && letters.length <= max) return letters;
  throw new RangeError(`The secret must be a single word of ${min} to ${max} letters.`);
}

/** Whether a guess spells a word of the dictionary, with or without its accents, or a word that may be the secret. */
export function isInDictionary(
  guess: Letters,
  dictionary: readonly string[],
  secrets: readonly string[],
  language: Language,
): boolean {
  if (dictionary.includes(guess.join(""))) return true;
  return [...dictionary, ...secrets].some((word) => spells(guess, language.split(language.lower(word)), language));
}

import { plural } from "./plural.ts";

/** Why some text is no word, or does not suit a game. Each is a clause that follows a colon. */
export interface WordMessages {
  readonly noLetters: string;
  tooLong(mostLetters: number): string;
  readonly hasDigit: string;
  hasSign(sign: string): string;
  readonly hasInvisible: string;
  notOfLengths(min: number, max: number): string;
  notOfLength(length: number): string;
  tooManyDifferentLetters(most: number): string;
  notAsManyWords(count: number): string;
  notForGrid?(fewestLetters: number, mostLetters: number): string;
  readonly noClue?: string;
}

export const wordMessages: WordMessages = {
  noLetters: "it has no letters",
  tooLong: (most) => `it has more than ${most} letters`,
  hasDigit: "it has a digit in it",
  hasSign: (sign) => `it has "${sign}" in it, which is not a letter`,
  hasInvisible: "it has an invisible character in it",
  notOfLengths: (min, max) => `it is not a single word of ${min === max ? min : `${min} to ${max}`} letters`,
  notOfLength: (length) => `it does not have ${plural(length, "letter")}`,
  tooManyDifferentLetters: (most) => `it has more than ${plural(most, "different letter")}`,
  notAsManyWords: (count) => `it is not ${count} different words of the same length`,
  notForGrid: (fewest, most) => `a word in a grid needs ${fewest} to ${most} letters`,
  noClue: "it has no clue",
};

import type { Language } from "./language.ts";
import { printable } from "./printable.ts";

/** A word to play, with the clue or definition that goes with it. */
export interface WordEntry {
  /** The word or phrase. */
  readonly word: string;
  /** Shown on `/clue` and after the game. */
  readonly clue?: string;
}

export type WordCheck = { readonly ok: true; readonly word: string } | { readonly ok: false; readonly reason: string };

export const MAX_WORD_LETTERS = 64;
/** Splitting text into letters is slow on long input, so anything past this is refused unread. */
export const MAX_TYPED_LENGTH = 1024;

const PLAIN_WORD = /^[a-z]{1,64}$/;
const LETTER = /^(?!\p{DI})\p{L}[\p{L}\p{M}\u200c\u200d]*$/u;

export function isLetter(grapheme: string): boolean {
  return LETTER.test(grapheme);
}

/** Separators are shown from the start and never guessed. */
export function isSeparator(grapheme: string): boolean {
  return grapheme === " " || grapheme === "-" || grapheme === "'";
}

export function isSingleWord(word: string): boolean {
  return !/[ '-]/.test(word);
}

/** Brings a word to the one form that games hold: composed, lower case, with plain separators. */
export function checkWord(text: string, language: Language): WordCheck {
  if (PLAIN_WORD.test(text)) return { ok: true, word: text };
  const tooLong = { ok: false, reason: `it has more than ${MAX_WORD_LETTERS} letters` } as const;
  if (text.length > MAX_TYPED_LENGTH) return tooLong;

  const word = language
    .lower(text.replace(/[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g, ""))
    .replace(/[‘’ʼ´`]/g, "'")
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(/\s+/g, " ")
    .trim();
  const letters = language.split(word).filter((grapheme) => !isSeparator(grapheme));
  if (!letters.some(isLetter)) return { ok: false, reason: "it has no letters" };
  const stray = letters.find((grapheme) => !isLetter(grapheme));
  if (stray !== undefined) return { ok: false, reason: `it holds ${describe(stray)}` };
  return letters.length > MAX_WORD_LETTERS ? tooLong : { ok: true, word };
}

/** As `checkWord`, where a bad word is the programmer's mistake. */
export function requireWord(text: string, language: Language): string {
  if (typeof text !== "string") throw new TypeError("A word must be a string.");
  const check = checkWord(text, language);
  if (!check.ok) throw new RangeError(`The word "${printable(text, 40)}" cannot be played: ${check.reason}.`);
  return check.word;
}

/** A copy of a list of words. One string is iterable too, but would be taken a letter at a time. */
export function requireList(words: Iterable<string>): string[] {
  const list = typeof words === "string" ? undefined : [...words];
  if (list?.every((word) => typeof word === "string")) return list;
  throw new TypeError("Give the words as a list of strings. WordGenerator.fromText and parseWordList read text.");
}

function describe(grapheme: string): string {
  if (/\p{Nd}/u.test(grapheme)) return "a digit";
  return /^[\p{P}\p{S}]$/u.test(grapheme) ? `"${grapheme}", which is not a letter` : "a control or invisible character";
}

// The files that the build cuts a word pack into, and that the app fetches.
import type { WordPack } from "@wordgames/core/menu";

/** The part of a pack that is in the app itself, and the folder of the rest. */
export interface BuiltPack extends Pick<WordPack, "lang" | "name" | "levels" | "keyboard" | "ownLetters"> {
  readonly folder: string;
}

/** Each file's JSON, by its name. Words of one length are as `packWords` writes them. */
export interface PackFiles {
  /** The normal answers of `QUICK_LENGTH` letters: all that the most played game needs. */
  readonly "quick-answers": string;
  /** Each answer with its capitals. */
  readonly definitions: readonly (readonly [written: string, definition: string])[];
  readonly excluded: readonly string[];
  readonly themes: ReturnType<WordPack["themes"]>;
  readonly [file: `answers-${string}`]: readonly string[];
  /** A dictionary that the pack lacks is empty. That of `QUICK_LENGTH` is as `withoutAnswers` leaves it. */
  readonly [file: `${"dictionary" | "daily"}-${string}`]: string;
}

export const QUICK_LENGTH = 5;
export const DICTIONARY_LENGTHS: readonly number[] = [4, 5, 6, 7, 8];

/** Words of one length, each as only the ending in which it differs from the one before. It gzips to about half. */
export function packWords(words: readonly string[]): string {
  const endings = words.map((word, at) => {
    const before = words[at - 1] ?? "";
    if (at > 0 && before.length !== word.length) throw new Error(`"${before}" and "${word}" differ in length.`);
    let shared = 0;
    while (shared < word.length - 1 && word[shared] === before[shared]) shared++;
    return word.slice(shared);
  });
  return endings.join(" ");
}

export function unpackWords(packed: string): string[] {
  let word = "";
  return (packed.match(/\S+/g) ?? []).map((ending) => {
    word = word.slice(0, -ending.length) + ending;
    return word;
  });
}

/** The first game fetches its answers in a file of their own, and need not fetch them twice. */
export function withoutAnswers(dictionary: readonly string[], answers: readonly string[]): string[] {
  const rest = dictionary.filter((word) => !answers.includes(word));
  if (dictionary.length > 0 && withAnswers(rest, answers).join() !== dictionary.join()) {
    throw new Error("A dictionary must be sorted and hold every answer, or it cannot be put together again.");
  }
  return rest;
}

export function withAnswers(rest: readonly string[], answers: readonly string[]): string[] {
  return [...rest, ...answers].sort();
}

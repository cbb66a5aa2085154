// The files that the build cuts a word pack into, and that the app fetches.
import type { WordPack } from "@wordgames/core/menu";

/** The part of a pack that is in the app itself, and the folder of the rest. */
export interface BuiltPack extends Pick<WordPack, "lang" | "name" | "levels" | "keyboard" | "ownLetters"> {
  readonly folder: string;
}

/** Each file's JSON, by its name. Lists of words are as `packWords` writes them. */
export interface PackFiles {
  /** The normal answers of `QUICK_LENGTH` letters: all that the most played game needs. */
  readonly "quick-answers": string;
  /** Each answer with its capitals. */
  readonly definitions: readonly (readonly [written: string, definition: string])[];
  readonly themes: ReturnType<WordPack["themes"]>;
  /** A dictionary that the pack lacks is empty. */
  readonly [file: `${"answers" | "dictionary" | "daily"}-${string}`]: string;
}

export const QUICK_LENGTH = 5;
export const DICTIONARY_LENGTHS: readonly number[] = [4, 5, 6, 7, 8];

/** Each word as a digit, for how much it shares with the one before, and then the rest. It gzips to about half. */
export function packWords(words: readonly string[]): string {
  const packed = words.map((word, at) => {
    const before = words[at - 1] ?? "";
    let shared = 0;
    while (shared < Math.min(9, word.length) && word[shared] === before[shared]) shared++;
    return shared + word.slice(shared);
  });
  return packed.join("");
}

export function unpackWords(packed: string): string[] {
  let word = "";
  return Array.from(packed.matchAll(/(\d)(\D*)/g), ([, shared, rest]) => {
    word = word.slice(0, Number(shared)) + rest;
    return word;
  });
}

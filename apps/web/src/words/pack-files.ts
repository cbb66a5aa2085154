// The files that the build cuts a word pack into, and that the app fetches.
import type { WordPack } from "@wordgames/core/menu";

/** The part of a pack that is in the app itself, and the folder of the rest. */
export interface BuiltPack extends Pick<WordPack, "lang" | "name" | "levels" | "keyboard" | "ownLetters"> {
  readonly folder: string;
  /** The lengths of word for which there is a file of each kind. */
  readonly lengths: Readonly<Record<"definitions" | "dictionary", readonly number[]>>;
}

/** An answer with its capitals, and what it means. */
export type Definition = readonly [written: string, definition: string];

/** Each file's JSON, by its name. */
export interface PackFiles {
  readonly excluded: readonly string[];
  readonly themes: ReturnType<WordPack["themes"]>;
  readonly [file: `answers-${string}`]: readonly string[];
  readonly [file: `definitions-${number}`]: readonly Definition[];
  /** As `packWords` writes it. */
  readonly [file: `dictionary-${number}`]: string;
  readonly [file: `daily-${string}`]: string;
}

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

import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { loadModule } from "hunspell-asm";
import { lines } from "../src/lines.ts";
import { expandAffixes, type Headword } from "./affixes.ts";
import type { Folder } from "./data-files.ts";

export const GERMAN_FORMS: URL = new URL("../sources/de.txt.gz", import.meta.url);

/** The published dictionary that a language's words come from. */
export interface Source {
  /** Whether it has this very spelling, accents and capital included. */
  has(word: string): boolean;
  /** Its headwords, with at least their forms of up to `maxLength` letters. Check each form with `has`. */
  headwords(maxLength: number): Iterable<Headword>;
}

export async function loadSource(folder: Folder): Promise<Source> {
  return folder === "de" ? flatList(GERMAN_FORMS) : hunspellDictionary(`dictionary-${folder}`);
}

function flatList(file: URL): Source {
  const words = new Set(lines(gunzipSync(readFileSync(file)).toString()));
  return {
    has: (word) => words.has(word),
    headwords: () => Array.from(words, (word) => ({ word, forms: [word] })),
  };
}

async function hunspellDictionary(packageName: string): Promise<Source> {
  const { aff, dic }: Record<"aff" | "dic", Buffer> = (await import(packageName)).default;
  const factory = await loadModule();
  const hunspell = factory.create(factory.mountBuffer(aff, "index.aff"), factory.mountBuffer(dic, "index.dic"));
  return {
    // Hunspell lets any word start with a capital, and knows a name only when it has one.
    has: (word) => word === word.toLowerCase() && hunspell.spell(word),
    headwords: (maxLength) => expandAffixes(aff.toString(), dic.toString(), maxLength),
  };
}

// The real words that travel in a page of one file, which can fetch none.
import { packJson, unpackJson } from "./packed-json.ts";
import { emptyPack, type LoadPack } from "./packs.ts";

export interface PageWords {
  readonly words: readonly string[];
  /** For the words of the page's list. */
  readonly spellings: readonly (readonly [word: string, others: readonly string[]])[];
  readonly excluded: readonly string[];
}

/** Each word as how many letters to take off the one before, and what to add: `0cat0s2r` is cat, cats and car. */
function shorten(words: readonly string[]): string {
  const changes = words.toSorted().map((word, at, sorted) => {
    const before = sorted[at - 1] ?? "";
    let shared = 0;
    while (shared < word.length - 1 && word[shared] === before[shared]) shared++;
    return `${before.length - shared}${word.slice(shared)}`;
  });
  return changes.join("");
}

function lengthen(changes: string): string[] {
  let word = "";
  return Array.from(changes.matchAll(/(\d+)(\D+)/g), ([, taken, added]) => {
    word = word.slice(0, word.length - Number(taken)) + added;
    return word;
  });
}

export function serializePageWords(page: PageWords): string {
  return packJson({ ...page, words: shorten(page.words) });
}

function parsePageWords(text: string): PageWords {
  const page = unpackJson<Omit<PageWords, "words"> & { words: string }>(text);
  return { ...page, words: lengthen(page.words) };
}

/** The port for the words of a page. It has one language at most, and nothing to deal. */
export function pageWordsLoader(text: string | undefined): LoadPack {
  return async (lang) => {
    if (text === undefined) return undefined;
    const { words, spellings, excluded } = parsePageWords(text);
    return {
      ...emptyPack(lang),
      dictionary(length) {
        const ofLength = words.filter((word) => word.length === length);
        return ofLength.length > 0 ? ofLength : undefined;
      },
      spellings: (word) => spellings.find(([listed]) => listed === word)?.[1],
      excluded: () => excluded,
    };
  };
}

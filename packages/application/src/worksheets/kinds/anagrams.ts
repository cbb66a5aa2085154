// The words that a scramble must not be, since a pupil would take it to be solved already.
import type { Language } from "@wordgames/core/words";
import { groupBy } from "../../group-by.ts";
import type { LoadPack } from "../../packs.ts";
import { comparable, type SheetWord } from "../words.ts";

/** More letters hardly ever fall into a real word, and a browser would have to fetch their dictionaries. */
const LONGEST_LOOKED_UP = 6;

async function realWords(lengths: readonly number[], { tag }: Language, loadPack: LoadPack): Promise<string[]> {
  const pack = await loadPack(tag, { lexicon: true });
  const ofLengths = lengths.map(async (length) => {
    await pack?.lookUp?.(length);
    const dictionary = pack?.dictionary(length);
    const words = dictionary?.length ? dictionary : pack?.moreWords?.(length);
    // Going on without them would give a key that does not match the sheets of another day.
    if (pack?.lookUp && words === undefined) throw new Error(`The words of ${length} letters could not be fetched.`);
    return words ?? [];
  });
  return (await Promise.all(ofLengths)).flat();
}

export async function withAnagrams(
  words: readonly SheetWord[],
  language: Language,
  loadPack: LoadPack,
): Promise<SheetWord[]> {
  const lengths = [...new Set(words.map(({ word }) => language.count(word)))];
  const short = lengths.filter((length) => length > 1 && length <= LONGEST_LOOKED_UP);
  const known = [...words.flatMap(({ forms }) => forms), ...(await realWords(short, language, loadPack))];
  const sorted = (letters: string): string => [...letters].sort().join("");
  const byLetters = groupBy(
    known.map((word) => comparable(word, language)),
    sorted,
  );
  return words.map((each) => ({ ...each, anagrams: byLetters.get(sorted(comparable(each.word, language))) }));
}

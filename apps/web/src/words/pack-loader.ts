import type { LoadPack, Pack, PackNeeds } from "@wordgames/application";
import { baseLanguage } from "@wordgames/application/locale";
import { keepTrying } from "../network/fetching.ts";
import type { BuiltPack } from "./pack-files.ts";
import { fetchFile, PackParts } from "./pack-parts.ts";

export function packAmong(packs: readonly BuiltPack[], lang: string): BuiltPack | undefined {
  return packs.find((pack) => baseLanguage(pack.lang) === baseLanguage(lang));
}

/** Fetches only the parts that are needed. The others are empty in the pack that it gives. */
async function loadParts(pack: BuiltPack, needs: PackNeeds): Promise<Pack> {
  const { daily, definitions, dictionaries = [], lexicon } = needs;
  const levels = pack.levels.filter((level) => needs.levels?.includes(level));
  const parts = new PackParts(pack);
  const addLength = (length: number): Promise<void> =>
    needs.commonness ? parts.addCommonness(length) : parts.addDictionary(length);
  const [answers, schedules, themes, excluded, spellings] = await Promise.all([
    Promise.all(levels.map((level) => parts.answers(level))),
    daily ? fetchFile(pack, `daily-${daily}`).then((lines) => ({ [daily]: lines })) : {},
    needs.themes ? fetchFile(pack, "themes") : [],
    needs.excluded ? fetchFile(pack, "excluded") : [],
    lexicon ? fetchFile(pack, "spellings").then((table) => new Map(Object.entries(table))) : undefined,
    parts.addDefinitions(definitions === "all" ? pack.levels : definitions === "of-levels" ? levels : []),
    ...(dictionaries === "all" ? pack.dictionaryLengths : dictionaries).map(addLength),
  ]);
  return {
    ...pack,
    schedules,
    answers: (level) => answers[levels.indexOf(level)] ?? [],
    dictionary: (length) => parts.dictionaries.get(length),
    themes: () => themes,
    define: (word) => parts.definitions.get(word),
    capitals: (word) => parts.capitals.get(word),
    spellings: (word) => spellings?.get(word),
    moreWords: (length) => parts.moreWords.get(length),
    // The only words outside the dictionaries that the coach knows are the answers.
    commonness: (word) => parts.commonness.get(word) ?? 1,
    excluded: () => [...excluded, ...parts.excluded],
    ...(definitions === "later" && {
      loadLater: (length) => keepTrying(() => parts.addDefinitions(pack.levels, length)),
    }),
    // With no network, a guess is judged by the words that are here.
    ...(lexicon && { lookUp: (length) => parts.addRealWords(length).catch(() => undefined) }),
  };
}

/** The application's port for some packs, each of which is fetched from its `folder`. */
export function packLoader(packs: readonly BuiltPack[]): LoadPack {
  return async (lang, needs) => {
    const pack = packAmong(packs, lang);
    return pack && loadParts(pack, needs);
  };
}

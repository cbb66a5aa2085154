import type { LoadPack } from "@wordgames/application";
import { fetchText, keepTrying } from "../network/fetching.ts";
import { useSettings } from "../storage/settings.ts";
import { type BuiltPack, type Definition, type PackFiles, unpackWords } from "./pack-files.ts";

/** From the build. */
declare const BUILT_PACKS: readonly [BuiltPack, ...BuiltPack[]];

/** The languages whose words the site has. English is the first. */
export const PACKS: typeof BUILT_PACKS = BUILT_PACKS;

/** The pack of a language, whatever its region. */
export function packOf(lang = "en"): BuiltPack | undefined {
  return PACKS.find((pack) => pack.lang.split("-")[0] === lang.toLowerCase().split("-")[0]);
}

/** The pack of the words that the player has chosen. */
export function usePack(): BuiltPack {
  return packOf(useSettings().lang) ?? PACKS[0];
}

const fetched = new Map<string, Promise<unknown>>();

function fetchFile<Name extends keyof PackFiles>(pack: BuiltPack, name: Name): Promise<PackFiles[Name]> {
  const address = `${pack.folder}/${name}.json`;
  const file = fetched.get(address) ?? fetchText(address, JSON.parse);
  fetched.set(address, file);
  file.catch(() => fetched.delete(address));
  return file;
}

/** Fetches only the parts that are needed. The others are empty in the pack that it gives. */
export const loadPack: LoadPack = async (lang, needs) => {
  const pack = packOf(lang);
  if (pack === undefined) return undefined;
  const { daily, dictionaries: wanted = [] } = needs;
  const levels = pack.levels.filter((level) => needs.levels?.includes(level));
  const dictionaries = new Map<number, readonly string[]>();
  const definitions = new Map<string, Definition>();

  const addDictionary = async (length: number): Promise<void> => {
    if (!pack.lengths.dictionary.includes(length) || dictionaries.has(length)) return;
    dictionaries.set(length, unpackWords(await fetchFile(pack, `dictionary-${length}`)));
  };
  const addDefinitions = async (length: number): Promise<void> => {
    if (!pack.lengths.definitions.includes(length)) return;
    for (const entry of await fetchFile(pack, `definitions-${length}`)) definitions.set(entry[0].toLowerCase(), entry);
  };
  const addLater = (length: number): Promise<unknown> =>
    Promise.all([needs.definitions === "later" && addDefinitions(length), needs.lexicon && addDictionary(length)]);

  const [answers, schedules, themes, excluded, english] = await Promise.all([
    Promise.all(levels.map((level) => fetchFile(pack, `answers-${level}`))),
    daily ? fetchFile(pack, `daily-${daily}`).then((lines) => ({ [daily]: lines })) : {},
    needs.themes ? fetchFile(pack, "themes") : [],
    needs.lexicon ? fetchFile(pack, "excluded") : [],
    needs.commonness && pack.lang === "en" ? import("@wordgames/core/en/commonness") : undefined,
    ...(needs.definitions === "now" ? pack.lengths.definitions : []).map(addDefinitions),
    ...(wanted === "all" ? pack.lengths.dictionary : wanted).map(addDictionary),
  ]);
  return {
    ...pack,
    schedules,
    answers: (level) => answers[levels.indexOf(level)] ?? [],
    dictionary: (length) => dictionaries.get(length),
    themes: () => themes,
    define: (word) => definitions.get(word)?.[1] || undefined,
    capitals: (word) => definitions.get(word)?.[0],
    commonness: english?.englishCommonness,
    excluded: () => excluded,
    loadLater: (length) => keepTrying(() => addLater(length)),
  };
};

import type { LoadPack } from "@wordgames/application";
import { useSettings } from "../storage/settings.ts";
import {
  type BuiltPack,
  DICTIONARY_LENGTHS,
  type PackFiles,
  QUICK_LENGTH,
  unpackWords,
  withAnswers,
} from "./pack-files.ts";

/** JSON, from the build. */
declare const BUILT_PACKS: string;

/** The languages whose words the site has. English is the first. */
export const PACKS: readonly [BuiltPack, ...BuiltPack[]] = JSON.parse(BUILT_PACKS);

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
  const file = fetched.get(address) ?? fetch(address).then((response) => response.json());
  fetched.set(address, file);
  file.catch(() => fetched.delete(address));
  return file;
}

function fetchAnswers(pack: BuiltPack, level: string, length: number | undefined): Promise<readonly string[]> {
  const isQuick = level === "normal" && length === QUICK_LENGTH;
  return isQuick ? fetchFile(pack, "quick-answers").then(unpackWords) : fetchFile(pack, `answers-${level}`);
}

async function fetchDictionary(pack: BuiltPack, length: number): Promise<readonly string[] | undefined> {
  const [words, answers] = await Promise.all([
    fetchFile(pack, `dictionary-${length}`).then(unpackWords),
    length === QUICK_LENGTH && fetchAnswers(pack, "normal", length),
  ]);
  if (words.length === 0) return undefined;
  return answers ? withAnswers(words, answers) : words;
}

/** Fetches only the parts that are needed. The others are empty in the pack that it gives. */
export const loadPack: LoadPack = async (lang, needs) => {
  const pack = packOf(lang);
  if (pack === undefined) return undefined;
  const { length, daily, dictionaries = [] } = needs;
  const levels = pack.levels.filter((level) => needs.levels?.includes(level));
  const lengths = DICTIONARY_LENGTHS.filter((each) => dictionaries === "all" || dictionaries.includes(each));
  const guesses = new Map<number, readonly string[] | undefined>();
  let definitions = new Map<string, PackFiles["definitions"][number]>();
  const addDictionary = async (each: number): Promise<unknown> => guesses.set(each, await fetchDictionary(pack, each));
  const addDefinitions = async (): Promise<void> => {
    definitions = new Map((await fetchFile(pack, "definitions")).map((entry) => [entry[0].toLowerCase(), entry]));
  };
  const [answers, schedules, themes, excluded, english] = await Promise.all([
    Promise.all(levels.map((level) => fetchAnswers(pack, level, length))),
    daily ? fetchFile(pack, `daily-${daily}`).then((lines) => ({ [daily]: lines })) : {},
    needs.themes ? fetchFile(pack, "themes") : [],
    needs.lexicon ? fetchFile(pack, "excluded") : [],
    needs.commonness && pack.lang === "en" ? import("@wordgames/core/en/commonness") : undefined,
    needs.definitions === "now" && addDefinitions(),
    ...lengths.map(addDictionary),
  ]);
  // If these cannot be fetched, the game goes on without them.
  if (needs.lexicon) void Promise.allSettled(DICTIONARY_LENGTHS.map(addDictionary));
  const whenDefined = needs.definitions === "later" ? addDefinitions().catch(() => undefined) : undefined;
  return {
    ...pack,
    schedules,
    answers: (level) => answers[levels.indexOf(level)] ?? [],
    dictionary: (each) => guesses.get(each),
    themes: () => themes,
    define: (word) => definitions.get(word)?.[1] || undefined,
    capitals: (word) => definitions.get(word)?.[0],
    commonness: english?.englishCommonness,
    excluded: () => excluded,
    whenDefined,
  };
};

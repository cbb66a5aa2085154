import type { GameChoices, WordPack } from "@wordgames/core/menu";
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

/** The parts of a pack to fetch. The others are empty in the pack that comes back. */
export interface PackNeeds {
  readonly level?: GameChoices["level"];
  /** If the game deals only one length. */
  readonly length?: number;
  readonly dictionaries?: readonly number[];
  /** The game whose daily puzzles are wanted. */
  readonly daily?: string;
  readonly themes?: boolean;
  readonly definitions?: boolean;
}

/** The pack of a language, whatever its region. */
export function packOf(lang = "en"): BuiltPack | undefined {
  return PACKS.find((pack) => pack.lang.split("-")[0] === lang.split("-")[0]);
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

export async function loadPack(pack: BuiltPack, needs: PackNeeds): Promise<WordPack> {
  const { level, length, daily } = needs;
  const dictionaries = DICTIONARY_LENGTHS.filter((each) => needs.dictionaries?.includes(each));
  const [answers, guesses, schedule, themes, definitions] = await Promise.all([
    level && pack.levels.includes(level) ? fetchAnswers(pack, level, length) : [],
    Promise.all(dictionaries.map((each) => fetchDictionary(pack, each))),
    daily ? fetchFile(pack, `daily-${daily}`).then((lines) => ({ [daily]: lines })) : {},
    needs.themes ? fetchFile(pack, "themes") : [],
    needs.definitions
      ? fetchFile(pack, "definitions").then(
          (entries) => new Map(entries.map((entry) => [entry[0].toLowerCase(), entry])),
        )
      : undefined,
  ]);
  return {
    ...pack,
    schedules: schedule,
    answers: () => answers,
    dictionary: (each) => guesses[dictionaries.indexOf(each)],
    themes: () => themes,
    define: (word) => definitions?.get(word)?.[1] || undefined,
    capitals: (word) => definitions?.get(word)?.[0],
  };
}

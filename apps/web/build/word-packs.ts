// Cuts each word pack into small files, so that a game fetches only the words that it plays with.
import { createHash } from "node:crypto";
import { englishPack } from "@wordgames/core/en";
import type { WordPack } from "@wordgames/core/menu";
import { languageFor } from "@wordgames/core/words";
import { LANGUAGES, loadPack } from "@wordgames/languages";
import { type BuiltPack, type Definition, type PackFiles, packWords } from "../src/words/pack-files.ts";

const DICTIONARY_LENGTHS = [4, 5, 6, 7, 8];

async function wholePack(lang: string): Promise<WordPack> {
  return (await loadPack(lang))?.withDictionaries() ?? englishPack;
}

/** The definitions of the answers, in a file for each length of word. */
function definitionsOf(pack: WordPack): Map<number, Definition[]> {
  const { count } = languageFor(pack.lang);
  const byLength = new Map<number, Definition[]>();
  for (const word of [...new Set(pack.levels.flatMap((level) => pack.answers(level)))].sort()) {
    const entries = byLength.get(count(word)) ?? [];
    entries.push([pack.capitals?.(word) ?? word, pack.define(word) ?? ""]);
    byLength.set(count(word), entries);
  }
  return byLength;
}

function cut(pack: WordPack): { built: BuiltPack; files: [path: string, text: string][] } {
  const { lang, name, levels, keyboard, ownLetters } = pack;
  const definitions = definitionsOf(pack);
  const dictionaryLengths = DICTIONARY_LENGTHS.filter((length) => pack.dictionary(length)?.length);
  const parts: PackFiles = {
    excluded: pack.excluded?.() ?? [],
    themes: pack.themes(),
    ...Object.fromEntries([
      ...levels.map((level) => [`answers-${level}`, pack.answers(level)]),
      ...Array.from(definitions, ([length, entries]) => [`definitions-${length}`, entries]),
      ...dictionaryLengths.map((length) => [`dictionary-${length}`, packWords(pack.dictionary(length) ?? [])]),
      ...Object.entries(pack.schedules).map(([game, schedule]) => [`daily-${game}`, schedule]),
    ]),
  };
  // A folder is named for what it holds, so that no cache can mix the words of two builds.
  const folder = `words/${lang}-${createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 8)}`;
  const lengths = { definitions: [...definitions.keys()], dictionary: dictionaryLengths };
  return {
    built: { lang, name, levels, keyboard, ownLetters, folder, lengths },
    files: Object.entries(parts).map(([part, data]) => [`${folder}/${part}.json`, JSON.stringify(data)]),
  };
}

/** What the app is told of each pack, and the text of every file by its path. */
export async function wordPacks(): Promise<{ packs: BuiltPack[]; files: Map<string, string> }> {
  const all = (await Promise.all(LANGUAGES.map(({ lang }) => wholePack(lang)))).map(cut);
  return { packs: all.map(({ built }) => built), files: new Map(all.flatMap(({ files }) => files)) };
}

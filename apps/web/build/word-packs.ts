// Cuts each word pack into small files, so that a game fetches only the words that it plays with.
import { createHash } from "node:crypto";
import { englishPack } from "@wordgames/core/en";
import type { WordPack } from "@wordgames/core/menu";
import { LANGUAGES, loadPack } from "@wordgames/languages";
import { type BuiltPack, type Level, type PackFiles, packWords } from "../src/words/pack-files.ts";

const DICTIONARY_LENGTHS = [4, 5, 6, 7, 8];

async function wholePack(lang: string): Promise<WordPack> {
  return (await loadPack(lang))?.withDictionaries() ?? englishPack;
}

/** The level whose files define the answers of another. The easy words are all normal ones, so they need no files. */
function definingLevel(pack: WordPack, level: Level): Level {
  const normal = new Set(pack.answers("normal"));
  return pack.answers(level).every((word) => normal.has(word)) ? "normal" : level;
}

const lengthsOf = (words: readonly string[]): number[] => [...new Set(words.map(({ length }) => length))];

function definitionFiles(pack: WordPack, level: Level): [name: string, definitions: string[]][] {
  const answers = pack.answers(level);
  return lengthsOf(answers).map((length) => [
    `definitions-${level}-${length}`,
    answers.filter((word) => word.length === length).map((word) => pack.define(word) ?? ""),
  ]);
}

function cut(pack: WordPack): { built: BuiltPack; files: [path: string, text: string][] } {
  const { lang, name, levels, keyboard, ownLetters } = pack;
  const definedIn = Object.fromEntries(levels.map((level) => [level, definingLevel(pack, level)]));
  const dictionaryLengths = DICTIONARY_LENGTHS.filter((length) => pack.dictionary(length)?.length);
  const parts: PackFiles = {
    excluded: pack.excluded?.() ?? [],
    themes: pack.themes(),
    ...Object.fromEntries([
      ...levels.map((level) => [`answers-${level}`, pack.answers(level).map((word) => pack.capitals?.(word) ?? word)]),
      ...[...new Set(Object.values(definedIn))].flatMap((level) => definitionFiles(pack, level)),
      ...dictionaryLengths.map((length) => [`dictionary-${length}`, packWords(pack.dictionary(length) ?? [])]),
      ...Object.entries(pack.schedules).map(([game, schedule]) => [`daily-${game}`, schedule]),
    ]),
  };
  // A folder is named for what it holds, so that no cache can mix the words of two builds.
  const folder = `words/${lang}-${createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 8)}`;
  return {
    built: { lang, name, levels, keyboard, ownLetters, folder, definedIn, dictionaryLengths },
    files: Object.entries(parts).map(([part, data]) => [`${folder}/${part}.json`, JSON.stringify(data)]),
  };
}

/** What the app is told of each pack, and the text of every file by its path. */
export async function wordPacks(): Promise<{ packs: BuiltPack[]; files: Map<string, string> }> {
  const all = (await Promise.all(LANGUAGES.map(({ lang }) => wholePack(lang)))).map(cut);
  return { packs: all.map(({ built }) => built), files: new Map(all.flatMap(({ files }) => files)) };
}

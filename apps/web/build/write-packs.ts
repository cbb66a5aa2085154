// Cuts each word pack into small files, so that a game fetches only the words that it plays with.
import { createHash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { englishPack } from "@wordgames/core/en";
import type { WordPack } from "@wordgames/core/menu";
import { languageFor } from "@wordgames/core/words";
import { LANGUAGES, loadPack } from "@wordgames/languages";
import {
  type BuiltPack,
  DICTIONARY_LENGTHS,
  type PackFiles,
  packWords,
  QUICK_LENGTH,
  withoutAnswers,
} from "../src/words/pack-files.ts";

async function wholePack(lang: string): Promise<WordPack> {
  return (await loadPack(lang))?.withDictionaries() ?? englishPack;
}

function filesOf(pack: WordPack): PackFiles {
  const { count } = languageFor(pack.lang);
  const answers = [...new Set(pack.levels.flatMap((level) => pack.answers(level)))];
  const quick = pack.answers("normal").filter((word) => count(word) === QUICK_LENGTH);
  const dictionary = (length: number): readonly string[] => {
    const words = pack.dictionary(length) ?? [];
    return length === QUICK_LENGTH ? withoutAnswers(words, quick) : words;
  };
  return {
    "quick-answers": packWords(quick),
    definitions: answers.map((word) => [pack.capitals?.(word) ?? word, pack.define(word) ?? ""]),
    excluded: pack.excluded?.() ?? [],
    themes: pack.themes(),
    ...Object.fromEntries([
      ...pack.levels.map((level) => [`answers-${level}`, pack.answers(level)]),
      ...DICTIONARY_LENGTHS.map((length) => [`dictionary-${length}`, packWords(dictionary(length))]),
      ...Object.entries(pack.schedules).map(([game, schedule]) => [`daily-${game}`, schedule]),
    ]),
  };
}

/** A folder is named for what it holds, so that no cache can mix the words of two builds. */
export async function writePacks(): Promise<BuiltPack[]> {
  const packs = await Promise.all(LANGUAGES.map(({ lang }) => wholePack(lang)));
  return packs.map((pack) => {
    const { lang, name, levels, keyboard, ownLetters } = pack;
    const files = filesOf(pack);
    const folder = `words/${lang}-${createHash("sha256").update(JSON.stringify(files)).digest("hex").slice(0, 8)}`;
    mkdirSync(`dist/${folder}`, { recursive: true });
    for (const [file, data] of Object.entries(files))
      writeFileSync(`dist/${folder}/${file}.json`, JSON.stringify(data));
    return { lang, name, levels, keyboard, ownLetters, folder };
  });
}

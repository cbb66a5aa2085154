import { basename } from "node:path";
import { type AnySeriesOptions, gameNamed, type LanguageOptions, type WordList } from "@wordgames/core";
import { packOptions, type WordPack } from "@wordgames/core/menu";
import { printable } from "@wordgames/core/words";
import { LANGUAGES } from "@wordgames/languages";
import { didYouMean } from "../cli/nearest.ts";
import { UsageError } from "../errors.ts";
import {
  defaultPack,
  type LanguageChoice,
  loadPackFor,
  type Pack,
  packFor,
  textsFor,
  withDictionaries,
} from "../languages.ts";
import { readWordFile } from "../word-files/on-demand.ts";
import { fileChoices } from "../word-files/options.ts";
import { startNotes } from "../word-files/start-notes.ts";
import type { MenuOptions, PlayRequest, WordFileOptions } from "./request.ts";

type Lexicon = Pick<AnySeriesOptions, "keyboard" | "dictionary" | "define" | "capitals">;

export interface NamedList extends Pick<AnySeriesOptions, "words" | "lang" | "ownLetters" | "listName"> {
  readonly notes: readonly string[];
}

export interface WordSource extends Lexicon, NamedList {}

/**
 * What a language's pack adds to a game. Its keys, capitals and dictionary go with its rule for accents, so words that
 * are played without that rule get only its definitions. A French `pain` must not get an English one.
 */
export async function lexiconOf({ lang, ownLetters }: LanguageOptions, lengths: readonly number[]): Promise<Lexicon> {
  const pack = await loadPackFor(lang);
  const ruling = pack && pack.ownLetters === ownLetters ? pack : undefined;
  const { keyboard, dictionary, capitals } = (ruling && (await withDictionaries(ruling, lengths))) ?? {};
  return { keyboard, dictionary, capitals, define: pack?.define };
}

/** The lengths at which a request's games may check their guesses. */
export function dictionaryLengths(request: PlayRequest): number[] {
  const { takesDictionary, lengths } = gameNamed(request.game);
  if (!takesDictionary || lengths === undefined) return [];
  const { length = lengths.usual, anyLength, theme, practise, puzzle } = request;
  const mayVary = anyLength || practise || theme !== undefined || puzzle !== undefined;
  if (length !== undefined && !mayVary) return [length];
  return Array.from({ length: lengths.max - lengths.min + 1 }, (_, at) => lengths.min + at);
}

/** The bundled words that a menu offers. */
export function chosenPack({ lang, prefers }: MenuOptions): Pack {
  return packFor(lang ?? prefers?.lang) ?? defaultPack;
}

/** The bundled words that these options ask for. Throws a UsageError that names the languages if there are none. */
export async function requirePack(options: MenuOptions): Promise<Pack> {
  const lang = options.lang ?? options.prefers?.lang;
  const pack = await loadPackFor(lang);
  if (pack) return pack;
  const bundled = LANGUAGES.map((each) => `${each.lang} ${each.name}`);
  throw new UsageError(textsFor(options).noWordsIn(printable(lang ?? "", 40), bundled));
}

/** Words that are known to be playable, in the form that a series does not check again. */
export function checkedList(words: readonly string[]): WordList {
  return { words, clues: new Map(), skipped: [], notes: [] };
}

function themeNamed(typed: string, pack: WordPack): string {
  const names = pack.themes().map(({ name }) => name);
  const wanted = typed
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, "-");
  if (names.includes(wanted)) return wanted;
  const problem = `There is no theme "${printable(typed, 40)}".${didYouMean(wanted, names)}`;
  throw new UsageError(`${problem} To see them all: wordgames words themes`);
}

async function bundledWords(request: PlayRequest): Promise<NamedList> {
  const { theme, level, lang, prefers, secret, twoPlayers, puzzle, practise } = request;
  const isChosen = secret !== undefined || twoPlayers;
  // These bring words of their own, which may be in any language.
  const needsNoPack = isChosen || puzzle !== undefined || practise;
  const pack = needsNoPack ? ((await loadPackFor(lang ?? prefers?.lang)) ?? defaultPack) : await requirePack(request);
  if (level && !pack.levels.includes(level))
    throw new UsageError(`${pack.name} has only the levels ${pack.levels.join(" and ")}.`);
  const { words, listName, ownLetters } = packOptions(pack, {
    level,
    theme: theme === undefined ? undefined : themeNamed(theme, pack),
  });
  const rules = isChosen || ownLetters === undefined ? { lang: lang ?? pack.lang } : { lang: pack.lang, ownLetters };
  return { words, listName, ...rules, notes: [] };
}

/** The word file that these options name, if any. */
export async function readList(options: WordFileOptions & LanguageChoice): Promise<NamedList | undefined> {
  const { words: path, lang, uiLang } = options;
  const choices = fileChoices(options);
  if (path === undefined) return undefined;
  const file = await readWordFile(path, { lang, uiLang, ...choices });
  const listName = choices.group === undefined ? basename(path) : `${basename(path)} (${choices.group})`;
  return { words: file, lang: file.lang, listName, notes: startNotes(file, path, options) };
}

/** The words that a request asks for, with the dictionary and definitions that go with them. */
export async function loadWords(request: PlayRequest): Promise<WordSource> {
  const own = await readList(request);
  const list = own ?? (await bundledWords(request));
  const { takesDictionary } = gameNamed(request.game);
  const { guesses: path, uiLang } = request;
  const guesses = path === undefined ? undefined : await readWordFile(path, { lang: list.lang, uiLang });
  return {
    ...list,
    ...(await lexiconOf(list, dictionaryLengths(request))),
    // Where a dictionary would refuse guesses, it goes only with the bundled words. Elsewhere it only serves the review.
    ...(own && takesDictionary && { dictionary: undefined }),
    ...(guesses &&
      path && { dictionary: () => guesses.words, notes: [...list.notes, ...startNotes(guesses, path, request)] }),
  };
}

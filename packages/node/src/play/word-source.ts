import { basename } from "node:path";
import { type AnySeriesOptions, gameNamed, type WordList } from "@wordgames/core";
import { packOptions, type WordPack } from "@wordgames/core/menu";
import { printable } from "@wordgames/core/words";
import { didYouMean } from "../cli/nearest.ts";
import { UsageError } from "../errors.ts";
import { defaultPack, packFor } from "../languages.ts";
import { readWordFile } from "../word-files/on-demand.ts";
import { fileChoices } from "../word-files/options.ts";
import { startNotes } from "../word-files/start-notes.ts";
import type { MenuOptions, PlayRequest, WordFileOptions } from "./request.ts";

/** What a language's pack knows that serves any list in that language. */
type Lexicon = Pick<AnySeriesOptions, "ownLetters" | "keyboard" | "dictionary" | "define" | "capitals">;

export interface NamedList extends Pick<AnySeriesOptions, "words" | "lang" | "listName"> {
  readonly notes: readonly string[];
}

export interface WordSource extends Lexicon, NamedList {}

/** A French `pain` must not get an English definition, so a language with no pack has none of these. */
export function lexiconOf(lang: string | undefined): Lexicon {
  const { ownLetters, keyboard, dictionary, define, capitals } = packFor(lang) ?? {};
  return { ownLetters, keyboard, dictionary, define, capitals };
}

/** The bundled words that these options come to. */
export function chosenPack({ lang, prefers }: MenuOptions): WordPack {
  return packFor(lang ?? prefers?.lang) ?? defaultPack;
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

function bundledWords(request: PlayRequest): NamedList {
  const [pack, { theme, level }] = [chosenPack(request), request];
  if (level && !pack.levels.includes(level))
    throw new UsageError(`${pack.name} has only the levels ${pack.levels.join(" and ")}.`);
  const { words, listName } = packOptions(pack, {
    level,
    theme: theme === undefined ? undefined : themeNamed(theme, pack),
  });
  return { words, listName, lang: request.lang ?? pack.lang, notes: [] };
}

/** The word file that these options name, if any. */
export async function readList(options: WordFileOptions): Promise<NamedList | undefined> {
  const { words: path, lang } = options;
  const choices = fileChoices(options);
  if (path === undefined) return undefined;
  const file = await readWordFile(path, { lang, ...choices });
  const listName = choices.group === undefined ? basename(path) : `${basename(path)} (${choices.group})`;
  return { words: file, lang: file.lang, listName, notes: startNotes(file, path) };
}

/** The words that a request asks for, with the dictionary and definitions that go with them. */
export async function loadWords(request: PlayRequest): Promise<WordSource> {
  const own = await readList(request);
  const list = own ?? bundledWords(request);
  const { guesses: path } = request;
  const guesses = path === undefined ? undefined : await readWordFile(path, { lang: list.lang });
  return {
    ...list,
    ...lexiconOf(list.lang),
    // Where a dictionary would refuse guesses, it goes only with the bundled words. Elsewhere it only serves the review.
    ...(own && gameNamed(request.game).takesDictionary && { dictionary: undefined }),
    ...(guesses && path && { dictionary: () => guesses.words, notes: [...list.notes, ...startNotes(guesses, path)] }),
  };
}

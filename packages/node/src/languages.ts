// The one place where a language is turned into its words and its sentences. Each is loaded once, and then looked up.
import { englishPack } from "@wordgames/core/en";
import type { WordPack } from "@wordgames/core/menu";
import { type Messages, withMessages } from "@wordgames/core/messages";
import { chooseLanguage, findLanguage, LANGUAGES, type LanguagePack, loadPack } from "@wordgames/languages";
import { type Catalogue, loadCatalogue, type Part } from "@wordgames/languages/catalogue";
import { type ApplicationTexts, texts as englishApplication } from "@wordgames/languages/en/texts/application";
import { type CommandLineTexts, texts as englishCommandLine } from "@wordgames/languages/en/texts/command-line";
import { withFlags } from "./cli/messages.ts";

export interface LanguageChoice {
  /** The language of the sentences. */
  readonly uiLang?: string;
}

/** English has its dictionaries at hand. */
export type Pack = WordPack & Partial<Pick<LanguagePack, "withDictionaries">>;

/** What is dealt when no language is asked for, or one with no words of its own. */
export const defaultPack: Pack = englishPack;

const packs = new Map<string, Pack>([[englishPack.lang, englishPack]]);
const sentenceLoaders: ((lang: string) => Promise<void>)[] = [];

/** The bundled words of a language, if it has any and they have been loaded. */
export function packFor(lang: string = englishPack.lang): Pack | undefined {
  const language = findLanguage(lang);
  return language && packs.get(language.lang);
}

/** The bundled words of a language, if it has any. */
export async function loadPackFor(lang: string | undefined): Promise<Pack | undefined> {
  const pack = await loadPack(lang);
  if (pack) packs.set(pack.lang, pack);
  return packFor(lang);
}

/** A pack with the dictionaries of some lengths, or of all. */
export async function withDictionaries(pack: Pack, lengths?: readonly number[]): Promise<WordPack> {
  return (await pack.withDictionaries?.(lengths)) ?? pack;
}

/** How likely each of a language's words is to be a puzzle's secret, where that is known. It is large, so it waits. */
export async function loadCommonness(lang: string | undefined): Promise<((word: string) => number) | undefined> {
  return packFor(lang) === englishPack ? (await import("@wordgames/core/en/commonness")).englishCommonness : undefined;
}

/**
 * Gives a part of the catalogue in the language of a run's options. Call this as the program starts: the language is
 * loaded before any command runs, and until then the look-up gives English.
 */
export function inEachLanguage<Name extends Part>(
  part: Name,
  english: Catalogue[Name],
): (choice: LanguageChoice) => Catalogue[Name] {
  const loaded = new Map([[englishPack.lang, english]]);
  sentenceLoaders.push(async (lang) => {
    if (!loaded.has(lang)) loaded.set(lang, (await loadCatalogue(lang, [part]))[part]);
  });
  return ({ uiLang }) => loaded.get(chooseLanguage([uiLang]).lang) ?? english;
}

const libraryFor = inEachLanguage("library", undefined);
const applicationFor = inEachLanguage("application", englishApplication);
const commandLineFor = inEachLanguage("command-line", englishCommandLine);

export function textsFor(choice: LanguageChoice): ApplicationTexts & CommandLineTexts {
  return { ...applicationFor(choice), ...commandLineFor(choice) };
}

const messagesWithFlags = new Map<Catalogue["library"], Messages>();

/** The library's sentences for a terminal. A language always gives the same object, so a screen can compare them. */
export function messagesFor(choice: LanguageChoice): Messages {
  const library = libraryFor(choice);
  const messages = messagesWithFlags.get(library) ?? withFlags(withMessages(library), commandLineFor(choice));
  messagesWithFlags.set(library, messages);
  return messages;
}

export async function loadLanguages(words: string | undefined, sentences: string | undefined): Promise<void> {
  const { lang } = chooseLanguage([sentences]);
  await Promise.all([loadPackFor(words), ...sentenceLoaders.map((load) => load(lang))]);
}

/** Before a settings screen opens, so that a change of language can show at once. */
export async function loadEveryLanguage(): Promise<void> {
  await Promise.all(LANGUAGES.map(({ lang }) => loadLanguages(lang, lang)));
}

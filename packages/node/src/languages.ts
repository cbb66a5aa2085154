// The one place where a language is turned into its words and its sentences. Each is loaded once, and then looked up.
import { englishPack } from "@wordgames/core/en";
import type { WordPack } from "@wordgames/core/menu";
import { englishMessages, type Messages } from "@wordgames/core/messages";
import {
  chooseLanguage,
  findLanguage,
  LANGUAGES,
  type LanguagePack,
  loadMessages,
  loadPack,
} from "@wordgames/languages";
import { type CommandLineTexts, englishTexts, loadTexts } from "@wordgames/languages/texts/command-line";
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
 * A look-up of some sentences in the language of a run's options. Make it as the program starts: a language is loaded
 * before any command runs, and until then the look-up gives English.
 */
export function inEachLanguage<Sentences>(
  english: Sentences,
  load: (lang: string) => Promise<Sentences>,
): (choice: LanguageChoice) => Sentences {
  const loaded = new Map([[englishPack.lang, english]]);
  sentenceLoaders.push(async (lang) => {
    if (!loaded.has(lang)) loaded.set(lang, await load(lang));
  });
  return ({ uiLang }) => loaded.get(chooseLanguage([uiLang]).lang) ?? english;
}

export const textsFor: (choice: LanguageChoice) => CommandLineTexts = inEachLanguage(englishTexts, loadTexts);

export const messagesFor: (choice: LanguageChoice) => Messages = inEachLanguage(
  withFlags(englishMessages, englishTexts),
  async (lang) => withFlags((await loadMessages(lang)) ?? englishMessages, await loadTexts(lang)),
);

export async function loadLanguages(words: string | undefined, sentences: string | undefined): Promise<void> {
  const { lang } = chooseLanguage([sentences]);
  await Promise.all([loadPackFor(words), ...sentenceLoaders.map((load) => load(lang))]);
}

/** Before a settings screen opens, so that a change of language can show at once. */
export async function loadEveryLanguage(): Promise<void> {
  await Promise.all(LANGUAGES.map(({ lang }) => loadLanguages(lang, lang)));
}

// The sentences of each language, which are loaded once and then looked up.
import { withDates } from "@wordgames/application";
import { type Messages, withMessages } from "@wordgames/core/messages";
import { chooseLanguage, LANGUAGES } from "@wordgames/languages";
import { type Catalogue, loadCatalogue, type Part } from "@wordgames/languages/catalogue";
import { type ApplicationTexts, texts as englishApplication } from "@wordgames/languages/en/texts/application";
import { type CommandLineTexts, texts as englishCommandLine } from "@wordgames/languages/en/texts/command-line";
import { textsWithFlags, withFlags } from "./cli/messages.ts";

export interface LanguageChoice {
  /** The language of the sentences. */
  readonly uiLang?: string;
}

const sentenceLoaders: ((lang: string) => Promise<void>)[] = [];

/**
 * Gives a part of the catalogue in the language of a run's options. Call this as the program starts: the language is
 * loaded before any command runs, and until then the look-up gives English.
 */
export function inEachLanguage<Name extends Part>(
  part: Name,
  english: Catalogue[Name],
): (choice: LanguageChoice) => Catalogue[Name] {
  const loaded = new Map([["en", english]]);
  sentenceLoaders.push(async (lang) => {
    if (!loaded.has(lang)) loaded.set(lang, (await loadCatalogue(lang, [part]))[part]);
  });
  return ({ uiLang }) => loaded.get(chooseLanguage([uiLang]).lang) ?? english;
}

/** The same for a part that few runs need, so it is loaded when asked for. The bundles leave English out of the loader. */
export async function loadPart<Name extends Part>(
  part: Name,
  english: Catalogue[Name],
  { uiLang }: LanguageChoice,
): Promise<Catalogue[Name]> {
  const { lang } = chooseLanguage([uiLang]);
  return lang === "en" ? english : (await loadCatalogue(lang, [part]))[part];
}

const libraryFor = inEachLanguage("library", undefined);
const applicationFor = inEachLanguage("application", englishApplication);
export const commandLineFor: (choice: LanguageChoice) => CommandLineTexts = inEachLanguage(
  "command-line",
  englishCommandLine,
);

export function textsFor(choice: LanguageChoice): Omit<CommandLineTexts, "noWordsIn"> & ApplicationTexts {
  return { ...commandLineFor(choice), ...textsWithFlags(applicationFor(choice), commandLineFor(choice)) };
}

const messagesWithFlags = new Map<Catalogue["library"], Messages>();

/** The library's sentences for a terminal. A language always gives the same object, so a screen can compare them. */
export function messagesFor(choice: LanguageChoice): Messages {
  const library = libraryFor(choice);
  const messages =
    messagesWithFlags.get(library) ??
    withFlags(withDates(withMessages(library), applicationFor(choice).locale), commandLineFor(choice));
  messagesWithFlags.set(library, messages);
  return messages;
}

export async function loadSentences(uiLang: string | undefined): Promise<void> {
  const { lang } = chooseLanguage([uiLang]);
  await Promise.all(sentenceLoaders.map((load) => load(lang)));
}

/** Before a settings screen opens, so that a change of language can show at once. */
export async function loadEveryLanguage(): Promise<void> {
  await Promise.all(LANGUAGES.map(({ lang }) => loadSentences(lang)));
}

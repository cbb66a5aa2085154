// The one place where a language is turned into its words and its sentences.
import { englishPack } from "@wordgames/core/en";
import type { WordPack } from "@wordgames/core/menu";
import { englishMessages, type Messages } from "@wordgames/core/messages";
import { withFlags } from "./cli/messages.ts";
import { type CommandLineTexts, englishTexts } from "./texts.ts";

export interface LanguageChoice {
  /** The language of the sentences. */
  readonly uiLang?: string;
}

interface Sentences {
  readonly messages: Messages;
  readonly texts: CommandLineTexts;
}

const ENGLISH: Sentences = { messages: withFlags(englishMessages, englishTexts), texts: englishTexts };
const SENTENCES: ReadonlyMap<string, Sentences> = new Map([["en", ENGLISH]]);
const PACKS: ReadonlyMap<string, WordPack> = new Map([["en", englishPack]]);

/** What is dealt when no language is asked for, or one with no words of its own. */
export const defaultPack: WordPack = englishPack;

/** The languages to choose among, the usual one first. */
export const languages: readonly Pick<WordPack, "lang" | "name">[] = [...PACKS.values()];

/** `pt-BR` has the words and the sentences of `pt`. */
function baseLanguage(tag = "en"): string {
  return tag.toLowerCase().replace(/-.*/, "");
}

/** The bundled words of a language, if it has any. */
export function packFor(lang: string | undefined): WordPack | undefined {
  return PACKS.get(baseLanguage(lang));
}

/** How likely each of a language's words is to be a puzzle's secret, where that is known. It is large, so it waits. */
export async function loadCommonness(lang: string | undefined): Promise<((word: string) => number) | undefined> {
  return baseLanguage(lang) === "en" ? (await import("@wordgames/core/en/commonness")).englishCommonness : undefined;
}

function sentencesFor({ uiLang }: LanguageChoice): Sentences {
  return SENTENCES.get(baseLanguage(uiLang)) ?? ENGLISH;
}

export function messagesFor(choice: LanguageChoice): Messages {
  return sentencesFor(choice).messages;
}

export function textsFor(choice: LanguageChoice): CommandLineTexts {
  return sentencesFor(choice).texts;
}

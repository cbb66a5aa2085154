// A bundler turns each of these imports into a module for every folder, which is why a language needs no line here.
import type { LanguagePack } from "./language-pack.ts";
import { folderOf } from "./languages.ts";
import type { Translation } from "./translation.ts";

/** A language's words, without its dictionaries. Undefined for English, whose pack is core's, and for an unknown tag. */
export async function loadPack(tag: string | undefined): Promise<LanguagePack | undefined> {
  const folder = folderOf(tag);
  return folder === undefined ? undefined : (await import(`./${folder}/pack.ts`)).pack;
}

/**
 * A language's messages. Undefined for English and for an unknown tag, which core takes to mean its own.
 * @example
 * new Series({ game: "hangman", words, messages: await loadMessages("de") });
 */
export async function loadMessages(tag: string | undefined): Promise<Translation | undefined> {
  const folder = folderOf(tag);
  return folder === undefined ? undefined : (await import(`./${folder}/messages.ts`)).messages;
}

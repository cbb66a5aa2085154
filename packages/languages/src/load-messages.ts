import { loadCatalogue } from "./catalogue.ts";
import type { Translation } from "./translation.ts";

/**
 * A language's messages. Undefined for English and for an unknown tag, which core takes to mean its own.
 * @example
 * new Series({ game: "hangman", words, messages: await loadMessages("de") });
 */
export async function loadMessages(tag: string | undefined): Promise<Translation | undefined> {
  return (await loadCatalogue(tag, ["library"])).library;
}

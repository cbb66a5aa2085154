// The word file that a command's options name.
import { basename } from "node:path";
import type { OwnList } from "@wordgames/application";
import type { WordFileTexts } from "@wordgames/languages/en/texts/word-files";
import type { ExaminedFile } from "@wordgames/word-files/internal";
import type { WordFileOptions } from "../play/request.ts";
import { fileChoices } from "./options.ts";

/**
 * The file of `words`, what to say of it when a game starts, and the reader's sentences.
 * Throws a PlayerError if it gives no words.
 */
export async function openWordFile(
  options: WordFileOptions & { readonly words: string },
): Promise<{ file: ExaminedFile; notes: string[]; texts: WordFileTexts }> {
  const { words: path, lang, uiLang } = options;
  // Most games use the bundled words, and need not wait for the file readers to load.
  const { readerTexts, readCommandFile, startNotes } = await import("./read-command-file.ts");
  const file = await readCommandFile(path, { lang, uiLang, ...fileChoices(options) });
  return { file, notes: startNotes(file, path, options), texts: await readerTexts(options) };
}

/** The same as a list to play, if the options name a file at all. */
export async function readList(options: WordFileOptions): Promise<{ list?: OwnList; notes: readonly string[] }> {
  const { group } = fileChoices(options);
  const { words } = options;
  if (words === undefined) return { notes: [] };
  const { file, notes } = await openWordFile({ ...options, words });
  const listName = group === undefined ? basename(words) : `${basename(words)} (${group})`;
  return { list: { words: file, lang: file.lang, listName }, notes };
}

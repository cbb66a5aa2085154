// The word file that a command's options name.
import { basename } from "node:path";
import type { OwnList } from "@wordgames/application";
import type { WordFile } from "@wordgames/word-files";
import type { WordFileOptions } from "../play/request.ts";
import { fileChoices } from "./options.ts";

/** The file of `words`, and what to say of it when a game starts. Throws a PlayerError if it gives no words. */
export async function openWordFile(
  options: WordFileOptions & { readonly words: string },
): Promise<{ file: WordFile; notes: string[] }> {
  const { words: path, lang, uiLang } = options;
  // Most games use the bundled words, and need not wait for the file readers to load.
  const { readWordFile, startNotes } = await import("./read-word-file.ts");
  const file = await readWordFile(path, { lang, uiLang, ...fileChoices(options) });
  return { file, notes: startNotes(file, path, options) };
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

// The word file that a command's options name.
import { basename, resolve } from "node:path";
import type { OwnList } from "@wordgames/application";
import type { WordFileTexts } from "@wordgames/languages/en/texts/word-files";
import type { ExaminedFile } from "@wordgames/word-files/internal";
import type { WordFileOptions } from "../play/request.ts";
import { fileChoices } from "./options.ts";

/** Tells a doubt from the others of a run, whatever the language of its sentences. */
export const doubtKey = (path: string, { line, text }: ExaminedFile["doubts"][number]): string =>
  JSON.stringify([resolve(path), line, text]);

/**
 * The file of `words`, what to say of it when a game starts, and the reader's sentences.
 * The notes leave out the doubts that have been accepted. Throws a PlayerError if it gives no words.
 */
export async function openWordFile(
  options: WordFileOptions & { readonly words: string },
): Promise<{ file: ExaminedFile; notes: string[]; texts: WordFileTexts }> {
  const { words: path, lang, uiLang, examined, acceptedDoubts = [] } = options;
  // Most games use the bundled words, and need not wait for the file readers to load.
  const { readerTexts, readCommandFile, startNotes } = await import("./read-command-file.ts");
  const read = examined ?? (await readCommandFile(path, { lang, uiLang, ...fileChoices(options) }));
  const accepted = read.doubts.filter((doubt) => acceptedDoubts.includes(doubtKey(path, doubt)));
  const file = { ...read, notes: read.notes.filter((note) => !accepted.some(({ reason }) => reason === note)) };
  return { file, notes: startNotes(file, options), texts: await readerTexts(options) };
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

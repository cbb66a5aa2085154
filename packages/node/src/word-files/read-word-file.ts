import type { WordList, WordListOptions } from "@wordgames/core";
import { languageFor, printable, readPlainText, WordListBuilder } from "@wordgames/core/internal";
import { DataError } from "../errors.ts";
import { readBytes } from "./bytes.ts";
import { Refusal } from "./refusal.ts";

export interface WordFile extends WordList {
  readonly format: string;
  readonly encoding: string;
  readonly columns?: { readonly word: string; readonly clue?: string };
  /** The option, else what the file declares, else English. */
  readonly lang: string;
}

/** Throws a DataError that names the cause and the cure if the file gives no words. */
export async function readWordFile(path: string, options: WordListOptions = {}): Promise<WordFile> {
  try {
    const language = languageFor(options.lang);
    const list = new WordListBuilder(language);
    readPlainText((await readBytes(path)).toString(), list, options.phrases ?? false);
    const file = { ...list.build(), format: "text", encoding: "UTF-8", lang: language.tag };
    if (file.words.length === 0) throw new Refusal("has no words. Put one word on each line.");
    return file;
  } catch (error) {
    throw error instanceof Refusal ? new DataError(`The file "${printable(path)}" ${error.message}`) : error;
  }
}

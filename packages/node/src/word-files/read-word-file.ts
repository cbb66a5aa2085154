import type { WordListOptions } from "@wordgames/core";
import { languageFor, printable } from "@wordgames/core/internal";
import { parseWordFile, Refusal, type WordFile } from "@wordgames/word-files";
import { DataError, UsageError } from "../errors.ts";
import { readBytes } from "./file-bytes.ts";

export type { WordFile };

/** Throws a DataError that names the cause and the cure if the file gives no words. */
export async function readWordFile(path: string, options: WordListOptions = {}): Promise<WordFile> {
  checkLanguage(options.lang);
  try {
    return await parseWordFile(await readBytes(path), path, options);
  } catch (error) {
    throw error instanceof Refusal ? new DataError(`The file "${printable(path)}" ${error.message}`) : error;
  }
}

function checkLanguage(tag: string | undefined): void {
  try {
    languageFor(tag);
  } catch {
    throw new UsageError(`"${printable(tag ?? "", 40)}" is not a language tag. Use one such as en, fr or pt-BR.`);
  }
}

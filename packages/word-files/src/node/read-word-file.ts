import { fileURLToPath } from "node:url";
import { toReaderOptions, toWordFile } from "../public-form.ts";
import type { WordFile, WordFileOptions } from "../word-file.ts";
import { examineFile } from "./examine-file.ts";

/**
 * Reads the word file at a path or a `file:` URL, in any format that `parseWordFile` knows.
 *
 * Rejects with a `WordFileError` if the file cannot be opened or gives no words, and with a RangeError for a malformed
 * `lang`.
 * @example
 * new WordGenerator(await readWordFile("words.txt")).getWord();
 */
export async function readWordFile(file: string | URL, options: WordFileOptions = {}): Promise<WordFile> {
  const path = typeof file === "string" && !file.startsWith("file://") ? file : fileURLToPath(file);
  return toWordFile(await examineFile(path, toReaderOptions(options)));
}

import { examineBytes } from "./examine-bytes.ts";
import { toReaderOptions, toWordFile } from "./public-form.ts";
import type { WordFile, WordFileOptions } from "./word-file.ts";

/**
 * Reads the bytes of a word file: text, Markdown, CSV, JSON, Excel, Word, flash cards or KVTML. The content decides the
 * format. The file's `name` stands in messages, and its extension settles doubts.
 *
 * Rejects with a `WordFileError` if the bytes give no words, and with a RangeError for a malformed `lang`.
 * @example
 * const { words, clues } = await parseWordFile(new Uint8Array(await file.arrayBuffer()), file.name);
 */
export async function parseWordFile(bytes: Uint8Array, name: string, options: WordFileOptions = {}): Promise<WordFile> {
  if (!ArrayBuffer.isView(bytes) || typeof name !== "string") {
    throw new TypeError("Give parseWordFile the file's bytes as a Uint8Array, and then its name.");
  }
  return toWordFile(await examineBytes(bytes, name, toReaderOptions(options)));
}

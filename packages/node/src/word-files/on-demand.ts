import type { WordListOptions } from "@wordgames/core";
import type { WordFile } from "./read-word-file.ts";

/** Most games use the bundled words, and need not wait for the file readers to load. */
export async function readWordFile(path: string, options?: WordListOptions): Promise<WordFile> {
  return (await import("./read-word-file.ts")).readWordFile(path, options);
}

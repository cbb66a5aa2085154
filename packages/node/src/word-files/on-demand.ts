import type { WordFileOptions } from "@wordgames/word-files";
import type { LanguageChoice } from "../languages.ts";
import type { WordFile } from "./read-word-file.ts";

/** Most games use the bundled words, and need not wait for the file readers to load. */
export async function readWordFile(path: string, options?: WordFileOptions & LanguageChoice): Promise<WordFile> {
  return (await import("./read-word-file.ts")).readWordFile(path, options);
}

import { languageFor, printable } from "@wordgames/core/words";
import { type Cure, parseWordFile, type WordFile, WordFileError, type WordFileOptions } from "@wordgames/word-files";
import { DataError, UsageError } from "../errors.ts";
import { readBytes } from "./file-bytes.ts";

export type { WordFile };

const FLAGS: Readonly<Record<Cure, string>> = {
  phrases: "Use --phrases to make each line one entry.",
  columns: "Choose with --word-column and --clue-column.",
  group: "Pick one with --group.",
  lang: "Use --lang to name its language, as in --lang cs or --lang tr.",
};

/** Throws a DataError if the file gives no words, and a UsageError if an option does not fit it. */
export async function readWordFile(path: string, options: WordFileOptions = {}): Promise<WordFile> {
  checkLanguage(options.lang);
  try {
    const file = await parseWordFile(await readBytes(path), path, options);
    return { ...file, notes: file.advice.map(({ text, cures }) => withFlags(text, cures)) };
  } catch (error) {
    if (!(error instanceof WordFileError)) throw error;
    const message = withFlags(error.message, error.cure && [error.cure]);
    throw error.code === "bad-choice" ? new UsageError(message) : new DataError(message);
  }
}

function withFlags(sentence: string, cures: readonly Cure[] = []): string {
  return [sentence, ...cures.map((cure) => FLAGS[cure])].join(" ");
}

function checkLanguage(tag: string | undefined): void {
  try {
    languageFor(tag);
  } catch {
    throw new UsageError(`"${printable(tag ?? "", 40)}" is not a language tag. Use one such as en, fr or pt-BR.`);
  }
}

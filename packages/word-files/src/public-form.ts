// The published functions take and give less than the reader does, so that its insides can change.
import type { ReaderOptions } from "./content.ts";
import type { ExaminedFile } from "./examine-bytes.ts";
import type { WordFile, WordFileOptions } from "./word-file.ts";

export function toReaderOptions({ lang, phrases, wordColumn, clueColumn, group }: WordFileOptions): ReaderOptions {
  return {
    lang,
    phrases,
    wordColumn: wordColumn?.toString(),
    clueColumn: clueColumn?.toString(),
    group: group?.toString(),
  };
}

export function toWordFile({ columns, advice, details, rows, doubts, ...file }: ExaminedFile): WordFile {
  return { ...file, doubts: doubts.map(({ cures, lines, words, ...doubt }) => doubt) };
}

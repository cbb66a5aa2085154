import { DataError, UsageError } from "@wordgames/application";
import { texts as englishTexts, type WordFileTexts } from "@wordgames/languages/en/texts/word-files";
import { type Cure, type ExaminedFile, type ReaderOptions, WordFileError } from "@wordgames/word-files/internal";
import { examineFile } from "@wordgames/word-files/internal/node";
import { type LanguageChoice, loadPart, messagesFor, textsFor } from "../languages.ts";
import type { WordFileOptions } from "../play/request.ts";
import { wordsCommand } from "./command-text.ts";

export const readerTexts = (choice: LanguageChoice): Promise<WordFileTexts> =>
  loadPart("word-files", englishTexts, choice);

/**
 * Reads a file in the player's language, with notes and errors that name our flags. Throws a DataError if the file
 * gives no words, and a UsageError if an option does not fit it.
 */
export async function readCommandFile(
  path: string,
  options: ReaderOptions & LanguageChoice = {},
): Promise<ExaminedFile> {
  const texts = await readerTexts(options);
  const says = textsFor(options).wordFile;
  const withFlags = (sentence: string, cures: readonly Cure[] = []): string =>
    [sentence, ...cures.map((cure) => says.cures[cure])].join(" ");
  try {
    const file = await examineFile(path, { ...options, texts, messages: messagesFor(options) });
    const doubts = file.doubts.map((doubt) => ({ ...doubt, reason: withFlags(doubt.reason, doubt.cures) }));
    const advice = file.advice.map((note) => ({ ...note, text: withFlags(note.text, note.cures) }));
    const others = advice.filter(({ about }) => !about).map(({ text }) => text);
    return { ...file, doubts, advice, notes: [...others, ...doubts.map(({ reason }) => reason)] };
  } catch (error) {
    if (!(error instanceof WordFileError)) throw error;
    const message = withFlags(error.message, error.cure && [error.cure]);
    throw error.code === "bad-choice" ? new UsageError(message) : new DataError(message);
  }
}

/** What to say about a word file when a game starts with it. */
export function startNotes(
  { skipped, notes }: ExaminedFile,
  options: WordFileOptions & { readonly words: string },
): string[] {
  if (skipped.length === 0) return [...notes];
  return [textsFor(options).wordFile.skipped(skipped.length, wordsCommand("check", options)), ...notes];
}

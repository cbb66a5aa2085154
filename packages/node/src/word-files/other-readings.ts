// The other ways in which a word file can be read. Each is tried, so that only one that works is offered.
import { statSync } from "node:fs";
import { DataError, UsageError } from "@wordgames/application";
import type { ExaminedFile } from "@wordgames/word-files/internal";
import type { WordFileOptions } from "../play/request.ts";
import type { FileChoices } from "./options.ts";
import { readCommandFile } from "./read-command-file.ts";

/** A file, and the options that it was read with. */
export interface Reading {
  readonly options: WordFileOptions & { readonly words: string };
  readonly file: ExaminedFile;
}

const MOST_COLUMNS = 12;
/** Each try reads the whole file, so a table is taken to end at this many empty columns in a row. */
const WIDEST_GAP = 3;

/** A pipe gives its bytes only once. */
export const canBeReadAgain = ({ options }: Reading): boolean =>
  statSync(options.words, { throwIfNoEntry: false })?.isFile() === true;

export async function readAgain(reading: Reading, change: FileChoices): Promise<Reading> {
  const options = { ...reading.options, ...change };
  return { options, file: await readCommandFile(options.words, options) };
}

async function tryReading(reading: Reading, change: FileChoices): Promise<Reading | "not-there" | "no-words"> {
  try {
    return await readAgain(reading, change);
  } catch (error) {
    if (error instanceof UsageError) return "not-there";
    if (error instanceof DataError) return "no-words";
    throw error;
  }
}

async function tryEachColumn(reading: Reading, changeFor: (column: string) => FileChoices): Promise<Reading[]> {
  const readings: Reading[] = [];
  for (let column = 1, lastFilled = 0; column <= Math.min(MOST_COLUMNS, lastFilled + WIDEST_GAP); column++) {
    const tried = await tryReading(reading, changeFor(String(column)));
    if (tried !== "not-there") lastFilled = column;
    if (typeof tried !== "string") readings.push(tried);
  }
  return readings;
}

/** One reading for each column that has words to play. */
export const byWordColumn = (reading: Reading): Promise<Reading[]> =>
  tryEachColumn(reading, (wordColumn) => ({ wordColumn, clueColumn: undefined }));

/** One reading for each column that gives clues to the words of this one. */
export async function byClueColumn(reading: Reading): Promise<Reading[]> {
  const readings = await tryEachColumn(reading, (clueColumn) => ({ clueColumn }));
  return readings.filter(({ file }) => file.clues.size > 0);
}

function isSameList(one: ExaminedFile, other: ExaminedFile): boolean {
  const isSame = (word: string, at: number) =>
    word === other.words[at] && one.clues.get(word) === other.clues.get(word);
  return one.words.length === other.words.length && one.words.every(isSame);
}

/** The readings of `byWordColumn`, or none if no choice of columns changes the list. */
export async function otherColumns(reading: Reading): Promise<Reading[]> {
  const { file } = reading;
  if (!file.columns && ![...file.doubts, ...file.advice].some(({ cures }) => cures?.includes("columns"))) return [];
  const differs = (other: Reading) => !isSameList(other.file, file);
  const readings = await byWordColumn(reading);
  const applies = readings.some(differs) || (readings[0] && (await byClueColumn(readings[0])).some(differs));
  return applies ? readings : [];
}

/** The reading with each line as one entry, if that changes the list. */
export async function asWholeLines(reading: Reading): Promise<Reading | undefined> {
  const tried = reading.options.phrases ? "not-there" : await tryReading(reading, { phrases: true });
  return typeof tried === "string" || isSameList(tried.file, reading.file) ? undefined : tried;
}

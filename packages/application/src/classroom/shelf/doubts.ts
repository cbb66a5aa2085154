// What the reader doubted in a list, and how much of that she has yet to settle.
import type { SkippedEntry } from "@wordgames/core";
import type { Messages } from "@wordgames/core/messages";
import { checkWord, languageFor } from "@wordgames/core/words";
import { hashOf } from "../../hash.ts";
import type { ListContents, ListDoubt, Reading, Row } from "./list.ts";
import { rowOfEachWord } from "./rows.ts";

/** What a reader of files gives. */
interface DoubtedFile {
  readonly lang: string;
  readonly doubts: readonly {
    readonly line?: number;
    readonly text?: string;
    readonly reason: string;
    readonly words: readonly string[];
  }[];
  readonly skipped: readonly SkippedEntry[];
}

export interface OpenDoubt {
  readonly reason: string;
  /** The rows that are still as they were read. Empty if it is about the whole file. */
  readonly rows: readonly Row[];
}

type DoubtedList = Pick<ListContents, "rows" | "doubts" | "isAccepted" | "reading">;

/** A row is known by its text and not its id, so any correction settles it, and any way of undoing that unsettles it. */
function fingerprintOf({ word, clue, sentence }: Row): string {
  return hashOf([word, clue, sentence].map((cell) => cell.trim()).join("\t"));
}

/** She can add only the skipped entries that are shown. */
export const MOST_SKIPPED_SHOWN = 50;

/** The reader names only the first entry of a doubt. If that is a word that cannot be played, titles are no part of it. */
function linesFrom(first: SkippedEntry, { skipped, lang }: DoubtedFile, reasons?: Messages["words"]): number[] {
  const language = languageFor(lang);
  function isLostWord({ text, reason }: SkippedEntry): boolean {
    const check = checkWord(text, language, reasons);
    return !check.ok && check.reason === reason && /\p{L}/u.test(text);
  }
  const later = skipped.slice(skipped.indexOf(first), MOST_SKIPPED_SHOWN);
  return (isLostWord(first) ? later.filter(isLostWord) : later).map(({ line }) => line);
}

/**
 * The doubts to keep with these rows. One that concerns only other words of the file is left out. `reasons` are those
 * that the reader was given.
 */
export function doubtsAbout(rows: readonly Row[], file: DoubtedFile, reasons?: Messages["words"]): ListDoubt[] {
  const rowOfWord = rowOfEachWord(rows, file.lang);
  return file.doubts.flatMap(({ line, text, reason, words }): ListDoubt | [] => {
    if (words.length === 0) {
      const first = file.skipped.find((entry) => entry.line === line && entry.text === text);
      const lines = first && { skippedLines: linesFrom(first, file, reasons) };
      return { reason, rows: [], isAboutSkipped: first !== undefined, ...lines };
    }
    const concerned = new Set(words.flatMap((word) => rowOfWord.get(word) ?? []));
    return concerned.size === 0 ? [] : { reason, rows: Array.from(concerned, fingerprintOf) };
  });
}

/** While some skipped entries are not shown, they may be among those of the doubt. */
function areAllAdded({ skipped, skippedCount }: Reading, lines: readonly number[] | undefined): boolean {
  if (lines === undefined) return skippedCount === 0;
  return skippedCount === skipped.length && !skipped.some(({ line }) => lines.includes(line));
}

/** The doubts that she has not settled, by correcting or removing their rows or by accepting the list. */
export function openDoubts({ rows, doubts = [], isAccepted, reading }: DoubtedList): OpenDoubt[] {
  if (isAccepted || doubts.length === 0) return [];
  const fingerprints = rows.map(fingerprintOf);
  return doubts.flatMap(({ reason, rows: asRead, isAboutSkipped, skippedLines }) => {
    if (isAboutSkipped && reading && areAllAdded(reading, skippedLines)) return [];
    const doubted = new Set<string | undefined>(asRead);
    const left = rows.filter((_, at) => doubted.has(fingerprints[at]));
    return asRead.length > 0 && left.length === 0 ? [] : { reason, rows: left };
  });
}

/** The reasons for each marked row, by its id. */
export function reasonsByRow(doubts: readonly OpenDoubt[]): Map<number, string[]> {
  const reasons = new Map<number, string[]>();
  for (const { reason, rows } of doubts) {
    for (const { id } of rows) reasons.set(id, [...(reasons.get(id) ?? []), reason]);
  }
  return reasons;
}

/** Whether her acceptance holds for another reading. It does if that raises the very same doubts. */
export function staysAccepted(list: DoubtedList, doubts: readonly ListDoubt[]): boolean {
  return list.isAccepted === true && JSON.stringify(list.doubts) === JSON.stringify(doubts);
}

// What the reader doubted in a list, and how much of that she has yet to settle.
import type { SkippedEntry } from "@wordgames/core";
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
    readonly lines: readonly number[];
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

export const MOST_SKIPPED_SHOWN = 50;

/** The doubts to keep with these rows. One that concerns only other words of the file is left out. */
export function doubtsAbout(rows: readonly Row[], { doubts, skipped, lang }: DoubtedFile): ListDoubt[] {
  const rowOfWord = rowOfEachWord(rows, lang);
  return doubts.flatMap(({ line, text, reason, lines, words }): ListDoubt | [] => {
    if (words.length === 0) {
      const isAboutSkipped = skipped.some((entry) => entry.line === line && entry.text === text);
      // She can add only the entries that are shown, so the lines of the rest need not be kept.
      return { reason, rows: [], ...(isAboutSkipped && { skippedLines: lines.slice(0, MOST_SKIPPED_SHOWN) }) };
    }
    const concerned = new Set(words.flatMap((word) => rowOfWord.get(word) ?? []));
    return concerned.size === 0 ? [] : { reason, rows: Array.from(concerned, fingerprintOf) };
  });
}

/** While some skipped entries are not shown, they may be among those of the doubt. */
function areAllAdded({ skipped, skippedCount }: Reading, lines: readonly number[]): boolean {
  return skippedCount === skipped.length && !skipped.some(({ line }) => lines.includes(line));
}

/** The doubts that she has not settled, by correcting or removing their rows or by accepting the list. */
export function openDoubts({ rows, doubts = [], isAccepted, reading }: DoubtedList): OpenDoubt[] {
  if (isAccepted || doubts.length === 0) return [];
  const fingerprints = rows.map(fingerprintOf);
  return doubts.flatMap(({ reason, rows: asRead, skippedLines }) => {
    if (skippedLines && reading && areAllAdded(reading, skippedLines)) return [];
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

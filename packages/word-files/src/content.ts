import type { WordListOptions } from "@wordgames/core";
import type { EntrySink } from "@wordgames/core/words/lists";
import type { WordFileTexts } from "@wordgames/languages/en/texts/word-files";
import type { Cure } from "./errors.ts";

/** The published options, each in one form, and the sentences of an app that is not in English. */
export interface ReaderOptions extends WordListOptions {
  readonly wordColumn?: string;
  readonly clueColumn?: string;
  readonly group?: string;
  /** The reader's own sentences, in place of English. `messages` has those that it shares with the library. */
  readonly texts?: WordFileTexts;
}

/** Each is a column's heading or, without one, its place: "column B". */
export interface Columns {
  readonly word: string;
  readonly clue?: string;
}

/** A sentence for the file's owner, and the options that could change what it describes. */
export interface FileNote {
  readonly text: string;
  readonly cures?: readonly Cure[];
  /** Makes it a doubt, about these lines. If they have no text, the sentence names them itself. */
  readonly about?: readonly { readonly line: number; readonly text?: string; readonly word?: string }[];
}

/** What a reader found in a file, or in one part of it. Entries are checked later, once the language is settled. */
export interface Reading {
  /** As the file declares it, which may not be a valid tag. */
  readonly lang?: string;
  readonly columns?: Columns;
  /** Where the words were taken from, if that was a guess: "from the first column". */
  readonly guess?: FileNote;
  /** Choices that only a full report mentions. */
  readonly details?: readonly string[];
  /** What to mention whenever a game starts. */
  readonly notes?: readonly FileNote[];
  /** More of them, which only `doubts` has in the result. */
  readonly doubts?: readonly FileNote[];
  /** It is a list that our apps saved, which is taken as it stands. */
  readonly isSaved?: boolean;
  /** Gives every entry to the sink. It may be called more than once. */
  addTo(list: EntrySink): void;
}

export interface Content extends Reading {
  readonly format: string;
}

export function choosesColumns({ wordColumn, clueColumn }: ReaderOptions): boolean {
  return wordColumn !== undefined || clueColumn !== undefined;
}

/** A sink that forwards every call to `list`, except those that `changes` overrides. */
export function relay(list: EntrySink, changes: Partial<EntrySink>): EntrySink {
  return {
    add: (...entry) => list.add(...entry),
    skip: (line, text, reason) => list.skip(line, text, reason),
    startGroup: (headings) => list.startGroup(headings),
    note: (note) => list.note(note),
    ...changes,
  };
}

/** A sink that wants only the entries. */
export function entriesOnly(add: EntrySink["add"]): EntrySink {
  return { add, skip() {}, startGroup() {}, note() {} };
}

/** Starts a group, and gives a sink whose own groups are nested in it. */
export function nestIn(list: EntrySink, outer: readonly string[]): EntrySink {
  list.startGroup(outer);
  return relay(list, { startGroup: (inner) => list.startGroup([...outer, ...inner]) });
}

/** Joins sheets or tables, each under its own headings. The language and columns reported are the first table's. */
export function joinReadings(parts: readonly (readonly [headings: readonly string[], reading: Reading])[]): Reading {
  const readings = parts.map(([, reading]) => reading);
  const { lang, columns } = readings.find((reading) => reading.columns) ?? {};
  return {
    lang,
    columns,
    guess: readings.find(({ guess }) => guess)?.guess,
    details: [...new Set(readings.flatMap(({ details = [] }) => details))],
    notes: readings.flatMap(({ notes = [] }) => notes),
    doubts: readings.flatMap(({ doubts = [] }) => doubts),
    addTo(list) {
      for (const [headings, reading] of parts) reading.addTo(nestIn(list, headings));
    },
  };
}

import type { WordList } from "@wordgames/core";

/** How to read a word file. Most files need none of these. */
export interface WordFileOptions {
  /** The language of the words, such as `fr` or `pt-BR`. It also helps to tell one old encoding from another. */
  readonly lang?: string;
  /** Make each line of plain text one entry. Otherwise bare words are split at spaces. */
  readonly phrases?: boolean;
  /** The column of the words: its heading, its letter, or its number from 1. */
  readonly wordColumn?: string | number;
  /** The column of the clues: its heading, its letter, or its number from 1. */
  readonly clueColumn?: string | number;
  /** The one group to read, such as a week or a sheet: its name, or its number. */
  readonly group?: string | number;
}

/** A sign that a file was not read as its owner meant. */
export interface Doubt {
  /** The first of the lines that it concerns, counting from 1. */
  readonly line?: number;
  /** What was read there. */
  readonly text?: string;
  /** Sentences for the file's owner, which name the lines, the doubt and its cure. */
  readonly reason: string;
}

/** The words of a file, ready for a `WordGenerator` or a `Series`. All of its text is safe to print. */
export interface WordFile extends WordList {
  /** The option `lang`, or else the language that the file declares, or else `en`. */
  readonly lang: string;
  /** What the file was read as, for a person to see: `plain text`, `CSV` or `XLSX`, for example. */
  readonly format: string;
  /** The encoding that it was read in, such as `UTF-8` or `Windows-1252`. */
  readonly encoding: string;
  /** Show these to the file's owner before anyone plays. A clean file has none. */
  readonly doubts: readonly Doubt[];
}

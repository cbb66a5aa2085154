import type { Language, LanguageOptions } from "./language.ts";
import { plural } from "./plural.ts";
import { printable } from "./printable.ts";
import { checkWord } from "./word-entry.ts";

/** Options for reading a list of words. */
export interface WordListOptions extends LanguageOptions {
  /** Make each line of plain text one entry. Otherwise the text splits at whitespace and commas. */
  readonly phrases?: boolean;
}

/** Something in a list that will not be played. */
export interface SkippedEntry {
  /** Where it stands, counting from 1. */
  readonly line: number;
  /** What stands there, safe to print, and cut short if it is long. */
  readonly text: string;
  /** Why it was skipped, such as "it holds a digit". */
  readonly reason: string;
}

/** The words of a list, with an account of what was left out. */
export interface WordList {
  /** Ready to play: checked, in lower case and without duplicates, in the order of the list. */
  readonly words: readonly string[];
  /** The clue of each word that has one. Plain text has none. */
  readonly clues: ReadonlyMap<string, string>;
  /** The title and the entries that cannot be played. Past 100,000, a note counts the rest. */
  readonly skipped: readonly SkippedEntry[];
  /** Sentences for the list's owner, where it may not have been read as they meant. */
  readonly notes: readonly string[];
}

const MAX_SKIPPED_LISTED = 100_000;
const MAX_SKIPPED_TEXT = 80;

/** Checks the entries of a list in any format, one at a time. */
export class WordListBuilder {
  readonly #language: Language;
  readonly #words = new Set<string>();
  readonly #clues = new Map<string, string>();
  readonly #skipped: SkippedEntry[] = [];
  readonly #notes: string[] = [];
  #unlisted = 0;
  #accepted = 0;

  constructor(language: Language) {
    this.#language = language;
  }

  /** How many entries repeated an earlier word. */
  get duplicates(): number {
    return this.#accepted - this.#words.size;
  }

  /** Keeps the entry or records why not. A repeated word keeps its first clue. */
  add(line: number, text: string, clue?: string): void {
    const check = checkWord(text, this.#language);
    if (!check.ok) {
      this.skip(line, text, text.includes("\ufffd") ? "it holds a damaged character" : check.reason);
      return;
    }
    this.#accepted++;
    this.#words.add(check.word);
    if (clue?.trim() && !this.#clues.has(check.word)) {
      this.#clues.set(check.word, printable(clue.trim().replace(/\s+/g, " ")).normalize());
    }
  }

  skip(line: number, text: string, reason: string): void {
    if (this.#skipped.length === MAX_SKIPPED_LISTED) this.#unlisted++;
    else this.#skipped.push({ line, text: printable(text.trim(), MAX_SKIPPED_TEXT), reason });
  }

  note(sentence: string): void {
    this.#notes.push(sentence);
  }

  build(): WordList {
    const overflow = `Too many entries were skipped to list them all: ${plural(this.#unlisted, "more is", "more are")} not shown.`;
    return {
      words: [...this.#words],
      clues: this.#clues,
      skipped: this.#skipped.sort((a, b) => a.line - b.line),
      notes: this.#unlisted > 0 ? [...this.#notes, overflow] : this.#notes,
    };
  }
}

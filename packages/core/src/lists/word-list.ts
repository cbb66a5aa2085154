import { type Language, type LanguageOptions, languageFor } from "../words/language.ts";
import { type WordMessages, wordMessages } from "../words/messages.ts";
import { printable } from "../words/printable.ts";
import type { SentenceOptions } from "../words/sentences.ts";
import { asWritten, checkWord, MAX_WORD_LETTERS } from "../words/word-entry.ts";
import { DistinctWords } from "./distinct-words.ts";
import { bareSentence, splitSentence } from "./example-sentence.ts";
import { type ListMessages, listMessages } from "./messages.ts";
import { givesSpellings, HIDDEN_NOTATION, readNotation, VERB_FORMS } from "./notation.ts";

/** Options for reading a list of words. */
export interface WordListOptions
  extends LanguageOptions,
    SentenceOptions<{ words: WordMessages; lists: ListMessages }> {
  /** Make each line of plain text one entry. Otherwise bare words split at whitespace and commas. */
  readonly phrases?: boolean;
}

/** Something in a list that will not be played. */
export interface SkippedEntry {
  /** Where it stands, counting from 1. */
  readonly line: number;
  /** What stands there, safe to print, and cut short if it is long. */
  readonly text: string;
  /** Why it was skipped, such as "it has a digit in it". */
  readonly reason: string;
}

/** An entry whose notation was read, such as `sudden(ly)`. */
export interface RewrittenEntry {
  /** Where it stands, counting from 1. */
  readonly line: number;
  /** What stands there, safe to print. */
  readonly text: string;
  /** What is played for it. */
  readonly words: readonly string[];
}

/** The words under one heading, such as "Week 2". */
export interface WordGroup {
  /** Safe to print. Headings within headings are joined by " / ". */
  readonly name: string;
  /** As in the list's own `words`. */
  readonly words: readonly string[];
}

/** The words of a list, with an account of what was left out. */
export interface WordList {
  /** Ready to play: checked, in lower case and without duplicates, in the order of the list. */
  readonly words: readonly string[];
  /** The language that the list was read in, if it says. A `Series` plays in it, unless it is given another. */
  readonly lang?: string;
  /** The clue of each word that has one. */
  readonly clues: ReadonlyMap<string, string>;
  /** The title and the entries that cannot be played. Past 100,000, a note counts the rest. */
  readonly skipped: readonly SkippedEntry[];
  /** Sentences for the list's owner, where it may not have been read as they meant. */
  readonly notes: readonly string[];
  /** The list's own capitals for each word that has any, such as `February`. Absent if the list is all in capitals. */
  readonly written?: ReadonlyMap<string, string>;
  /** The example sentence of each word that has one. Absent if none has. */
  readonly sentences?: ReadonlyMap<string, string>;
  /** For each form of an entry such as `grey/gray`, the other forms as they were written. Absent if there are none. */
  readonly spellings?: ReadonlyMap<string, readonly string[]>;
  /** Present if the list has headings. Its words are all in `words` too. */
  readonly groups?: readonly WordGroup[];
  /** Present if any entry was written in a notation: the first 100,000 of them. */
  readonly rewritten?: readonly RewrittenEntry[];
}

/** A sentence for a list's owner. */
export interface ListNote {
  /** Safe to print. */
  readonly text: string;
  /** The option that would read the list another way, for a front end to name in its own terms. */
  readonly cure?: "phrases";
  /** The lines that may have been misread, if it is such a doubt. */
  readonly lines?: readonly number[];
}

/** Receives a list's entries from a reader, in the list's order. */
export interface EntrySink {
  /** An entry as the list wrote it. */
  add(line: number, text: string, clue?: string, sentence?: string): void;
  /** A quicker way to take a whole list whose lines hold only a to z, if the sink has one. */
  addPlainLines?(lines: readonly string[]): void;
  /** Something that is no entry, and why not. */
  skip(line: number, text: string, reason: string): void;
  /** The headings that the next entries stand under, from the outermost. */
  startGroup(headings: readonly string[]): void;
  /** A doubt about how the list was read. */
  note(note: ListNote): void;
}

const MAX_LISTED = 100_000;
const MAX_GROUPS = 10_000;
const LONGEST_SHOWN = 80;
/** Any small letter except ß, which many people leave small in a word in capitals. */
const SMALL_LETTER = /(?!ß)\p{Ll}/u;

/**
 * Checks the entries of a list in any format, one at a time.
 *
 * @example
 * const list = new WordListBuilder({ lang: "de" });
 * list.add(1, "die Kerze, -n", "candle");
 * list.build().words; // ["die kerze"]
 */
export class WordListBuilder implements EntrySink {
  /** The line on which each word first stood, in the order of `words`. */
  readonly lines: number[] = [];
  /** The entries that failed their check, as opposed to titles and the like. */
  readonly unplayable: SkippedEntry[] = [];
  readonly #language: Language;
  readonly #messages: ListMessages;
  readonly #reasons: WordMessages;
  readonly #words = new DistinctWords();
  readonly #clues = new Map<string, string>();
  readonly #sentences = new Map<string, string>();
  readonly #spellings = new Map<string, readonly string[]>();
  /** The words whose first entry differs from them, each with that entry. */
  readonly #asTyped: [word: string, text: string][] = [];
  readonly #skipped: SkippedEntry[] = [];
  readonly #rewritten: RewrittenEntry[] = [];
  readonly #notes: ListNote[] = [];
  readonly #groups = new Map<string, Set<string>>();
  readonly #verbatim: boolean;
  #groupName = "";
  #unlisted = 0;
  #accepted = 0;

  /**
   * `verbatim` is for entries that were read once already: it keeps each clue, sentence and capital as it is given.
   * Throws a RangeError for a malformed `lang`.
   */
  constructor({ lang, messages, verbatim }: Omit<WordListOptions, "phrases"> & { readonly verbatim?: boolean } = {}) {
    this.#verbatim = verbatim ?? false;
    this.#language = languageFor(lang);
    this.#messages = { ...listMessages, ...messages?.lists };
    this.#reasons = { ...wordMessages, ...messages?.words };
  }

  /** How many entries repeated an earlier word. */
  get duplicates(): number {
    return this.#accepted - this.#words.inOrder.length;
  }

  /** The first of `unplayable`. */
  get firstUnplayable(): SkippedEntry | undefined {
    return this.unplayable[0];
  }

  /** The name of the group that entries now go to, as `groups` will have it. Empty outside any group. */
  get group(): string {
    return this.#groupName;
  }

  /** The notes, each with its cure. */
  get notes(): readonly ListNote[] {
    const overflow = this.#unlisted > 0 ? [{ text: this.#messages.skippedUnlisted(this.#unlisted) }] : [];
    return [...this.#notes, ...overflow];
  }

  /**
   * Keeps the entry or records why not. A repeated word keeps its first clue and its first sentence. The sentence may
   * also stand in the clue, after a label such as `Example:`.
   */
  add(line: number, text: string, clue?: string, sentence?: string): void {
    if (!this.#verbatim) {
      const split = clue ? splitSentence(clue, text) : undefined;
      [clue, sentence] = [split?.clue ?? clue, sentence ? bareSentence(sentence) : split?.sentence];
    }
    const check = checkWord(text, this.#language, this.#reasons);
    const isNotation = !check.ok || (!this.#verbatim && HIDDEN_NOTATION.test(text));
    if (isNotation && this.#addNotation(line, text, clue, sentence)) return;
    if (check.ok) this.#keep(line, check.word, text, clue, sentence);
    else {
      this.skip(line, text, text.includes("\ufffd") ? this.#messages.damaged : check.reason);
      if (this.#unlisted === 0) this.unplayable.push(this.#skipped.at(-1) as SkippedEntry);
    }
  }

  /** As `add` for each of a list's lines, which hold only a to z and so need no check but of their length. */
  addPlainLines(lines: readonly string[]): void {
    this.#words.reserve(lines.length);
    lines.forEach((word, at) => {
      if (word.length > MAX_WORD_LETTERS) this.add(at + 1, word);
      else if (word !== "") this.#keep(at + 1, word, word);
    });
  }

  /** Records something that is no entry. */
  skip(line: number, text: string, reason: string): void {
    if (this.#skipped.length === MAX_LISTED) this.#unlisted++;
    else this.#skipped.push({ line, text: shown(text), reason });
  }

  /** Puts the next entries in a group. An empty list of headings ends the group. */
  startGroup(headings: readonly string[]): void {
    this.#groupName = headings.map(shown).join(" / ");
  }

  /** Adds a note to the list. */
  note(note: ListNote): void {
    this.#notes.push(note);
  }

  /** The list so far. */
  build(): WordList {
    const groups = Array.from(this.#groups, ([name, words]) => ({ name, words: [...words] }));
    const written = this.#written();
    return {
      words: this.#words.inOrder.slice(),
      clues: this.#clues,
      skipped: this.#skipped.sort((a, b) => a.line - b.line),
      notes: this.notes.map(({ text }) => text),
      ...(written.size > 0 && { written }),
      ...(this.#sentences.size > 0 && { sentences: this.#sentences }),
      ...(this.#spellings.size > 0 && { spellings: this.#spellings }),
      ...(groups.length > 0 && { groups }),
      ...(this.#rewritten.length > 0 && { rewritten: this.#rewritten }),
    };
  }

  #written(): Map<string, string> {
    const isAllCapitals =
      !this.#verbatim &&
      this.#asTyped.length === this.#words.inOrder.length &&
      !this.#asTyped.some(([, text]) => SMALL_LETTER.test(text));
    const written = new Map<string, string>();
    for (const [word, text] of isAllCapitals ? [] : this.#asTyped) {
      const tidied = asWritten(text, word, this.#language);
      if (tidied !== undefined) written.set(word, tidied);
    }
    return written;
  }

  #addNotation(line: number, text: string, clue?: string, sentence?: string): boolean {
    const words: string[] = [];
    const isSpelledOut = this.#verbatim && text.includes(" / ");
    const forms = isSpelledOut ? text.split(" / ") : readNotation(clue ? text.replace(VERB_FORMS, "") : text);
    for (const form of forms) {
      const check = checkWord(form, this.#language);
      if (form === text || !check.ok) return false;
      words.push(check.word);
    }
    for (const [at, word] of words.entries()) this.#keep(line, word, forms[at] as string, clue, sentence);
    if (words.length > 1 && givesSpellings(text)) {
      for (const [at, word] of words.entries()) this.#spellings.set(word, forms.toSpliced(at, 1));
    }
    if (!isSpelledOut && this.#rewritten.length < MAX_LISTED) this.#rewritten.push({ line, text: shown(text), words });
    return true;
  }

  #keep(line: number, word: string, text: string, clue?: string, sentence?: string): void {
    this.#accepted++;
    if (this.#words.add(word)) {
      this.lines.push(line);
      if (text !== word) this.#asTyped.push([word, text]);
    }
    if (clue?.trim() && !this.#clues.has(word)) this.#clues.set(word, oneLine(clue));
    if (sentence?.trim() && !this.#sentences.has(word)) this.#sentences.set(word, oneLine(sentence));
    if (this.#groupName === "") return;
    const group = this.#groups.get(this.#groupName);
    if (group) group.add(word);
    else if (this.#groups.size < MAX_GROUPS) this.#groups.set(this.#groupName, new Set([word]));
  }
}

function oneLine(text: string): string {
  return printable(text.trim().replace(/\s+/g, " ")).normalize();
}

function shown(text: string): string {
  return printable(text.trim(), LONGEST_SHOWN);
}

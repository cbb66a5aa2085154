// One of a teacher's lists, as the binder keeps it.
import { bundledGames, type Directions } from "@wordgames/core";
import { FIGURES, type Figure } from "@wordgames/core/menu";
import { languageFor } from "@wordgames/core/words";
import * as v from "valibot";
import { DIRECTIONS } from "../../rules.ts";
import { SHEET_CHOICES, type SheetChoices } from "./sheet-choices.ts";

/** One of the groups that a row was read in. */
export interface RowGroup {
  /** Empty for the part of the file that is in no group. */
  readonly name: string;
  /** Where it stood among the file's entries. */
  readonly place: number;
  /** The row's word as it was read, if the group has anything of its own. That belongs to no other word. */
  readonly readAs?: string;
  /** The capitals, clue and sentence that the word has in this group, if they are not what the row shows. */
  readonly word?: string;
  readonly clue?: string;
  readonly sentence?: string;
}

/** A line of the editor, as typed. */
export interface Row {
  readonly id: number;
  /** One word, or its spellings with slashes between them. */
  readonly word: string;
  readonly clue: string;
  readonly sentence: string;
  /** Absent if its file had no groups, or if she added it. */
  readonly groups?: readonly RowGroup[];
}

/** A sign that the notes or the file were not read as she meant. */
export interface ListDoubt {
  /** The reader's sentences. Their line numbers are those of the file. */
  readonly reason: string;
  /** A fingerprint of each row that it concerns, as that was read. Empty if it is about the whole file. */
  readonly rows: readonly string[];
  /** The lines of the skipped entries that it is about, if it is. Adding them all to the list settles it. */
  readonly skippedLines?: readonly number[];
}

/** What she has said of how to read her notes or her file. */
export interface Choices {
  readonly lang?: string;
  readonly phrases?: boolean;
  readonly wordColumn?: string;
  readonly clueColumn?: string;
  readonly group?: string;
}

/** How they were read. */
export interface Reading {
  readonly source: string;
  readonly choices: Choices;
  /** Why they gave no list, if they gave none. */
  readonly fault?: string;
  readonly words: number;
  readonly clues: number;
  readonly columns?: { readonly word: string; readonly clue?: string };
  readonly groups: readonly string[];
  /** Which of the reader's options could have them read in another way. */
  readonly cures: readonly string[];
  readonly notes: readonly string[];
  readonly skippedCount: number;
  /** The first of them. */
  readonly skipped: readonly { readonly line: number; readonly text: string; readonly reason: string }[];
}

/** How a list is to be played. */
export interface ListRules {
  readonly game: string;
  readonly figure: Figure;
  readonly hard: boolean;
  readonly strict: boolean;
  readonly dictation: boolean;
  readonly realWords: boolean;
  readonly directions: Directions;
  readonly cluesOnly: boolean;
  /** Whether to play only the words of the game's usual length. */
  readonly isUsualLength: boolean;
}

export interface ListContents extends ListRules {
  /** In milliseconds since 1970. */
  readonly madeAt: number;
  /** Empty until she names it. Pupils see it. */
  readonly listName: string;
  /** The name that it had before it took that of a group which she chose. */
  readonly nameOfWhole?: string;
  /** Whether it is a copy that she has not renamed. */
  readonly isCopy: boolean;
  /** Undefined for the language that she usually plays in. */
  readonly lang?: string;
  readonly rows: readonly Row[];
  readonly reading?: Reading;
  /** Where the binder has the bytes that it was read from. The weeks of one file share them. */
  readonly sourceKey?: string;
  /** Whether the rows have changed since they were read. */
  readonly isCorrected: boolean;
  /** All that its reading raised. `openDoubts` gives those that are left. */
  readonly doubts?: readonly ListDoubt[];
  /** Whether she has said that it is right as it is, despite them. */
  readonly isAccepted?: boolean;
  /** How often it has been set as a new test. */
  readonly sitting: number;
  /** The id that it had in a backup, if another list here had taken that. Its hand-outs are still made from it. */
  readonly formerId?: string;
  /** The hand-out that it was reopened from. That stands in for `inPlaceOf`, which is what the list then came to. */
  readonly reopened?: { readonly handOut: string; readonly inPlaceOf: string };
  /** What she has chosen for its printed sheets. */
  readonly sheet?: Partial<SheetChoices>;
}

export interface ShelfList extends ListContents {
  readonly id: string;
}

function isLanguage(tag: string): boolean {
  try {
    return Boolean(languageFor(tag));
  } catch {
    return false;
  }
}

const [maybeText, texts] = [v.optional(v.string()), v.array(v.string())];
const flag = v.fallback(v.boolean(), false);
const orNothing = <Value>(schema: v.GenericSchema<unknown, Value>) => v.fallback(v.optional(schema), undefined);
const upTo = (most: number) => v.fallback(v.pipe(v.number(), v.minValue(0), v.maxValue(most)), 0);

const ROW_GROUP = v.object({
  name: v.string(),
  place: v.number(),
  readAs: maybeText,
  word: maybeText,
  clue: maybeText,
  sentence: maybeText,
});

const ROW = v.object({
  id: v.number(),
  word: v.string(),
  clue: v.string(),
  sentence: v.fallback(v.string(), ""),
  groups: orNothing(v.pipe(v.array(ROW_GROUP), v.nonEmpty())),
});

const DOUBT = v.object({
  reason: v.string(),
  rows: texts,
  skippedLines: v.optional(v.array(v.number())),
});

const READING = v.object({
  source: v.string(),
  choices: v.object({
    lang: maybeText,
    phrases: v.optional(v.boolean()),
    wordColumn: maybeText,
    clueColumn: maybeText,
    group: maybeText,
  }),
  fault: maybeText,
  words: v.number(),
  clues: v.number(),
  columns: v.optional(v.object({ word: v.string(), clue: maybeText })),
  groups: texts,
  cures: texts,
  notes: texts,
  skippedCount: v.number(),
  skipped: v.array(v.object({ line: v.number(), text: v.string(), reason: v.string() })),
});

const RULES = v.object({
  game: v.fallback(v.picklist(bundledGames.map(({ name }) => name)), "spell"),
  figure: v.fallback(v.picklist(FIGURES), "snowman"),
  hard: flag,
  strict: flag,
  dictation: flag,
  realWords: flag,
  directions: v.fallback(v.picklist(DIRECTIONS), "normal"),
  cluesOnly: flag,
  isUsualLength: flag,
});

/** A part that is missing or damaged gives way to an empty one, and the rest is kept. */
export const LIST_CONTENTS: v.GenericSchema<unknown, ListContents> = v.object({
  madeAt: upTo(Date.UTC(9999, 0)),
  listName: v.fallback(v.string(), ""),
  nameOfWhole: orNothing(v.string()),
  isCopy: flag,
  lang: orNothing(v.pipe(v.string(), v.check(isLanguage))),
  rows: v.fallback(v.array(ROW), []),
  reading: orNothing(READING),
  sourceKey: orNothing(v.pipe(v.string(), v.startsWith("source:"))),
  isCorrected: flag,
  doubts: orNothing(v.array(DOUBT)),
  isAccepted: orNothing(v.boolean()),
  ...RULES.entries,
  sitting: upTo(Number.MAX_SAFE_INTEGER),
  formerId: orNothing(v.string()),
  reopened: orNothing(v.object({ handOut: v.pipe(v.string(), v.regex(/^[a-z0-9]{1,32}$/)), inPlaceOf: v.string() })),
  sheet: orNothing(SHEET_CHOICES),
});

/** With no list, the rules that a first one starts from. */
export function rulesIn(list: Partial<ListRules> = {}): ListRules {
  return v.parse(RULES, list);
}

export function withRow(rows: readonly Row[], word = ""): Row[] {
  return [...rows, { id: freeRowId(rows), word, clue: "", sentence: "" }];
}

export const freeRowId = (rows: readonly Row[]): number => Math.max(0, ...rows.map(({ id }) => id)) + 1;

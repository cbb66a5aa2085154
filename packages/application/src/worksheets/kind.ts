// What every kind of sheet is given, and what it gives back.
import type { Layout, WordSearchLayout } from "@wordgames/core/puzzles";
import type { Language } from "@wordgames/core/words";
import type { WorksheetTexts } from "@wordgames/languages/en/texts/worksheets";
import type { LoadPack } from "../packs.ts";
import type { Page } from "./paper/page.ts";
import type { SheetOptions } from "./request.ts";
import type { SheetWord } from "./words.ts";

export interface Setting extends SheetOptions {
  readonly says: WorksheetTexts;
  readonly language: Language;
  readonly excluded: readonly string[];
}

/** A sheet of numbered lines, as plain JSON. A scramble has `letters`. */
export interface LinesLayout {
  readonly entries: readonly { readonly word: string; readonly letters?: readonly string[] }[];
  readonly unplaced: readonly string[];
}

export type SheetLayout = Layout | WordSearchLayout | LinesLayout;

export interface Puzzle {
  readonly layout: SheetLayout;
  /** Equal for two puzzles if a pupil with one could copy from a pupil with the other. */
  readonly identity: string;
  /** Whether each of its pages holds what is on it, at a size that can be read and written in. */
  readonly fits: boolean;
  /** A page that comes first, and is the same for every copy. */
  readonly practice?: Page;
  readonly sheet: Page;
  readonly key: Page;
}

export type Reason = keyof WorksheetTexts["leftOut"];

export interface SheetKind {
  readonly options: readonly (keyof SheetOptions)[];
  /** Adds to each word what depends on the whole list. It runs once, before the list is split or copied. */
  prepare?(words: readonly SheetWord[], language: Language, loadPack: LoadPack): SheetWord[] | Promise<SheetWord[]>;
  whyLeftOut(word: SheetWord, setting: Setting): Reason | undefined;
  /** `varied` is set once other seeds have given nothing new, so that a larger grid is better than none. */
  make(words: readonly SheetWord[], seed: string, setting: Setting, varied?: boolean): Puzzle;
  /** What else the teacher should know, once so many copies are made. */
  notes?(words: readonly SheetWord[], copies: number, setting: Setting): string[];
}

// Words in a grid: what crosswords and word searches have in common.
import type { Directions } from "../engine/game.ts";
import type { Square } from "../engine/square-boards.ts";
import type { Language } from "../words/language.ts";
import { isSeparator } from "../words/word-entry.ts";

export type { Directions, Square };

/** From one letter of a word to the next: `[0, 1]` is across, and `[1, 0]` is down. */
export type Step = readonly [rows: number, columns: number];

/** A word in a grid, at the square of its first letter. */
export interface Placement extends Square {
  /** In lower case. Its spaces, hyphens and apostrophes take no square. */
  readonly word: string;
  /** Which way it runs. */
  readonly step: Step;
}

/** Where a list's words are in a grid. It is plain JSON. */
export interface Layout {
  /** How many columns the grid has. */
  readonly width: number;
  /** How many rows it has. */
  readonly height: number;
  /** The words that are in it. */
  readonly entries: readonly Placement[];
  /** The words for which no place was found. */
  readonly unplaced: readonly string[];
}

/** A layout in which other letters fill the rest of the grid. */
export interface WordSearchLayout extends Layout {
  /** Each row's letters, in lower case. */
  readonly grid: readonly (readonly string[])[];
}

/** The most words in one grid. */
export const MAX_GRID_WORDS = 30;
/** The most letters of a word in a grid. A word search's columns are named a to z, so it can be no wider. */
export const MAX_GRID_LETTERS = 26;

export const ACROSS: Step = [0, 1];
export const DOWN: Step = [1, 0];
export const STEPS: Readonly<Record<Directions, readonly Step[]>> = {
  easy: [ACROSS, DOWN],
  normal: [ACROSS, DOWN, [1, 1], [-1, 1]],
  hard: [ACROSS, DOWN, [1, 1], [-1, 1], [0, -1], [-1, 0], [-1, -1], [1, -1]],
};

/** The letters of a word that take a square each. */
export function lettersOf(word: string, language: Language): string[] {
  return language.split(word).filter((letter) => !isSeparator(letter));
}

/** The squares of so many letters, from the first. */
export function squaresOf({ row, column, step }: Omit<Placement, "word">, length: number): Square[] {
  return Array.from({ length }, (_, at) => ({ row: row + at * step[0], column: column + at * step[1] }));
}

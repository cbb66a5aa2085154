// What a teacher can ask for.
import type { LanguageOptions, WordEntry } from "@wordgames/core";
import type { Directions } from "@wordgames/core/puzzles";

/** In the order that they are offered. */
export const KIND_NAMES = ["crossword", "search", "unscramble", "spell"] as const;
export type KindName = (typeof KIND_NAMES)[number];

/** A large class has one each. */
export const MAX_COPIES = 40;
export const MAX_WORDS = 120;
/** In characters. A clue or a sentence of this length fits a page beside any word. */
export const MAX_CLUE_LENGTH = 600;

/** Each applies only to the kinds that name it among their `options`. */
export interface SheetOptions {
  /** List the words for the pupil to choose from. */
  readonly bank?: boolean;
  readonly clues?: boolean;
  readonly directions?: Directions;
  /** Small letters in place of capitals, for pupils who are learning to read. */
  readonly lowerCase?: boolean;
}

export interface SheetRequest extends SheetOptions, LanguageOptions {
  readonly kind: KindName;
  readonly entries: readonly WordEntry[];
  /** What stands in the list but could not be read as a word. */
  readonly skipped?: readonly string[];
  /** Pupils see it. */
  readonly title?: string;
  readonly seed: string;
  readonly copies?: number;
}

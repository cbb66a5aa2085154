import type { Language } from "../words/language.ts";
import type { Effort } from "./search.ts";

/** How hard the solver thinks: the most promising move, or a search over the best few of every turn. */
export type EffortName = "quick" | "best";

/** One game that the solver played. */
export interface PlayedGame {
  /** The word. */
  readonly secret: string;
  /** The solver's guesses. */
  readonly guesses: readonly string[];
  /** Whether they found the word in time. */
  readonly won: boolean;
  /** The attempts made in a game of words, and the wrong guesses in a game of letters. */
  readonly used: number;
}

/**
 * A request to play every word of one shape. They share a tree of decisions: the same feedback gives the same guess.
 */
export interface PlayOut {
  /** Different words of one shape. */
  readonly words: readonly string[];
  /** Further words of that shape to guess. */
  readonly guesses: readonly string[];
  readonly opener: string | undefined;
  readonly language: Language;
  /** Attempts in a game of words, and wrong guesses in a game of letters. It may be infinite. */
  readonly allowed: number;
  /** Tiles' hard mode. */
  readonly hard: boolean;
  readonly effort: EffortName;
  /** How many words there are of all shapes, which share the steps of a search. */
  readonly listSize: number;
  report(game: PlayedGame): void;
}

/** For the `best` effort: the passes, and the steps that each turn may take over all the words together. */
export interface SearchBudget extends Omit<Effort, "steps"> {
  readonly steps: number;
}

/** A list shorter than this gets a proportionally smaller share of the steps. */
const FULL_LIST = 2000;

export function effortFor({ effort, listSize }: PlayOut, { widths, firstWidth, steps }: SearchBudget): Effort {
  return {
    ...(effort === "best" ? { widths, firstWidth } : { widths: [] }),
    steps: (count) => (steps * count) / Math.max(listSize, FULL_LIST),
  };
}

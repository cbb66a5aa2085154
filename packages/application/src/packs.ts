// The port for the bundled words.
import type { GameChoices, WordPack } from "@wordgames/core/menu";

/** The parts of a pack that will be used. A platform that fetches its words may leave the others empty. */
export interface PackNeeds {
  /** The answers of these levels. */
  readonly levels?: readonly NonNullable<GameChoices["level"]>[];
  /** The dictionaries of these lengths. */
  readonly dictionaries?: readonly number[] | "all";
  /** The game whose daily puzzles are wanted. */
  readonly daily?: string;
  readonly themes?: boolean;
  /** Definitions are most of a pack's weight. A game asks for them `later` if it can, or for those of `levels` alone. */
  readonly definitions?: "later" | "of-levels" | "all";
  /** What tells real words: other spellings, and every length to `lookUp`. */
  readonly lexicon?: boolean;
  /** All the excluded words. Those of a dictionary come with it anyway. */
  readonly excluded?: boolean;
  readonly commonness?: boolean;
}

export interface Pack extends WordPack {
  /** Resolves once the real words of a length are there, or cannot be had. A pack without it has them all. */
  readonly lookUp?: (length: number) => Promise<void>;
  /** Resolves once the parts that may arrive later have done so, for words of one length. It never rejects. */
  readonly loadLater?: (length: number) => Promise<void>;
}

/** Gives the words of a language, whatever its region, or undefined if it has none. */
export type LoadPack = (lang: string, needs: PackNeeds) => Promise<Pack | undefined>;

/** A pack with no words, to which a platform that has only some parts adds those. */
export function emptyPack(lang: string): Pack {
  return {
    lang,
    name: lang,
    levels: [],
    schedules: {},
    answers: () => [],
    themes: () => [],
    define: () => undefined,
    dictionary: () => undefined,
  };
}

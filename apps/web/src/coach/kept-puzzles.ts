// The coach's puzzles last as long as the browser's tab, through other screens and a reload.
import { jsonIn } from "../storage/changes.ts";
import type { MarkedRow } from "./marked-rows.tsx";

export interface Puzzle {
  readonly rows: readonly MarkedRow[];
  /** A guess that is not yet a row. */
  readonly typed: string;
  /** In a game of letters, the word so far and the wrong letters. */
  readonly pattern: string;
  readonly missed: string;
}

export const NO_PUZZLE: Puzzle = { rows: [], typed: "", pattern: "", missed: "" };

/** A choice is unset until the player makes it in the coach. Until then the settings hold. */
export interface KeptPuzzles {
  readonly game?: string;
  readonly lang?: string;
  readonly hard?: boolean;
  /** By game. */
  readonly puzzles: Readonly<Record<string, Puzzle | undefined>>;
}

const KEY = "wordgames:coach:1";

/** Stands in where the browser refuses storage. */
let latest: KeptPuzzles | undefined;

export function keptPuzzles(): KeptPuzzles {
  try {
    return latest ?? { puzzles: {}, ...(jsonIn(sessionStorage.getItem(KEY) ?? undefined) as object) };
  } catch {
    return { puzzles: {} };
  }
}

export function keepPuzzles(kept: KeptPuzzles): void {
  latest = kept;
  try {
    sessionStorage.setItem(KEY, JSON.stringify(kept));
  } catch {
    // Then they last only until a reload.
  }
}

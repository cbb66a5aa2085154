import type { EffortName, PlayedGame, SelfplayResult } from "@wordgames/core/coach";

/** What was asked of a run of selfplay. */
export interface Run {
  readonly game: string;
  readonly effort: EffortName;
  readonly hard?: boolean;
}

/** Takes the games one at a time, so that a long list's are never all in memory. */
export interface Report {
  add(game: PlayedGame): void;
  /** The lines left to print. */
  finish(result: SelfplayResult): string[];
}

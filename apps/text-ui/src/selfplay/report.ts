import type { GameName } from "@wordgames/core";
import type { EffortName, PlayedGame } from "@wordgames/core/internal";

/** What was asked of a run of selfplay. */
export interface Run {
  readonly game: GameName;
  readonly effort: EffortName;
  readonly opener?: string;
  /** How many words of the list did not suit the game. */
  readonly skipped: number;
}

/** Takes the games one at a time, so that a long list's are never all in memory. */
export interface Report {
  add(game: PlayedGame): void;
  /** The lines left to print. */
  finish(): string[];
}

export class Totals {
  played = 0;
  won = 0;
  totalGuesses = 0;

  add({ won, guesses }: PlayedGame): void {
    this.played++;
    if (won) this.won++;
    this.totalGuesses += guesses.length;
  }
}

import type { GameSummary } from "../src/records/game-summary.ts";

/** Games that ended in this order, listed backwards, since a store gives them in no order. */
export function games(...changes: Partial<GameSummary>[]): GameSummary[] {
  const usual = {
    player: "ann",
    game: "tiles",
    modes: [],
    startedAt: 0,
    day: "2022-03-14",
    status: "won",
    secret: "diets",
    guesses: 3,
    wrong: 2,
    assisted: false,
    counted: true,
  } as const;
  return changes.map((change, at) => ({ ...usual, id: `g${at}`, finishedAt: at, ...change })).reverse();
}

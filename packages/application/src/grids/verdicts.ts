// How a player did on one word of a grid.
import type { WordOutcome } from "@wordgames/core";

export const VERDICTS = ["found", "helped", "missed"] as const;
export type Verdict = (typeof VERDICTS)[number];

export const verdictOf = ({ found, assisted }: WordOutcome): Verdict =>
  !found ? "missed" : assisted ? "helped" : "found";

import type { GameText } from "../../engine/game-text.ts";
import { letterRules, SOLVE_NOTE } from "../../engine/game-text.ts";
import { plural } from "../../words/plural.ts";

export const wordGuessText: GameText = {
  title: "Word Guess",
  summary: "Complete the word a letter at a time, at your own pace",
  allowance: "Guesses left",
  rules: (view) => [
    letterRules(view),
    view.allowed === null
      ? "Take as many guesses as you need."
      : `You may try ${plural(view.allowed, "letter")}, right or wrong. The figure grows as they run out.`,
  ],
  notes: [SOLVE_NOTE],
};

import type { GameText } from "../../engine/game-text.ts";
import { EVIL_RULE, letterRules, SOLVE_NOTE } from "../../engine/game-text.ts";
import { plural } from "../../words/plural.ts";

export const hangmanText: GameText = {
  title: "Hangman",
  summary: "Guess letters before the figure is complete",
  allowance: "Wrong guesses left",
  rules: (view) => [
    letterRules(view),
    `A wrong letter adds to the figure, and you lose at ${plural(view.allowed ?? 0, "wrong guess", "wrong guesses")}.`,
    ...(view.evil ? [EVIL_RULE] : []),
  ],
  notes: [SOLVE_NOTE],
};

import type { GameText } from "../../engine/game-text.ts";

export const learndleText: GameText = {
  title: "Learndle",
  summary: "Guess whole words, and see only the letters in place",
  rules: (view) => [
    "Type as many letters as the word has, in either case: any letters will do.",
    "You see only those in the right place. Fewer attempts score more.",
    ...(view.bank ? ["The word is in the bank, and good guesses from the bank always find it in time."] : []),
  ],
  notes: ["You have one attempt fewer than the word has letters.", "A win scores (letters - attempts used) x 10."],
  consolation: (view) => (view.bank ? undefined : "Learndle often takes luck. Fair Learndle can always be solved."),
};

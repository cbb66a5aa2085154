import { defineGame } from "../../engine/define-game.ts";
import type { GameDefinition } from "../../engine/definition.ts";
import { secretOf } from "../../engine/replay.ts";
import { HangmanGame } from "./hangman-game.ts";
import { hangmanText } from "./text.ts";

export const hangman: GameDefinition = defineGame({
  name: "hangman",
  ...hangmanText,
  feedback: "occurrences",
  spends: "wrong-guesses",
  options: ["maxWrongGuesses", "evil"],
  hasDaily: true,
  histogram: { counts: "wrong", from: 0, to: 6 },
  code: { slot: 0, fields: ["maxWrongGuesses"] },
  start: (setup) => (setup.words ? HangmanGame.evil(setup.words, setup) : new HangmanGame(secretOf(setup), setup)),
});

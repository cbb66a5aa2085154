import { gameMessages } from "../../messages/games.ts";
import { defineGame } from "../define-game.ts";
import type { GameDefinition } from "../definition.ts";

import { secretOf } from "../replay.ts";
import { HangmanGame } from "./hangman-game.ts";

export const hangman: GameDefinition = defineGame({
  name: "hangman",
  ...gameMessages.hangman,
  feedback: "occurrences",
  spends: "wrong-guesses",
  options: ["maxWrongGuesses", "evil"],
  hasDaily: true,
  histogram: { counts: "wrong", from: 0, to: 6 },
  code: { slot: 0, fields: ["maxWrongGuesses"] },
  start: (setup) => (setup.words ? HangmanGame.evil(setup.words, setup) : new HangmanGame(secretOf(setup), setup)),
});

import { defineGame } from "../../engine/define-game.ts";
import type { GameDefinition } from "../../engine/definition.ts";
import { QUIZ } from "../../engine/quiz.ts";
import { secretOf } from "../../engine/replay.ts";
import { slipTiles } from "./slips.ts";
import { spellGame } from "./spell-game.ts";

export const spell: GameDefinition = defineGame({
  name: "spell",
  title: "Spell",
  summary: "See the clue, and type the word",
  rules: () => [
    "Type the word that the clue describes. Accents count, but capitals do not.",
    "After a miss you see where it went wrong, and have one more attempt.",
  ],
  notes: ["A word that has no clue is shown to you, hidden again, and then asked."],
  ...QUIZ,
  // Only for programs that still read it.
  isQuiz: true,
  mostWrongUnaided: 0,
  histogram: { counts: "guesses", from: 1, to: 2 },
  tiles: slipTiles,
  start: (setup) => spellGame(secretOf(setup), setup),
});

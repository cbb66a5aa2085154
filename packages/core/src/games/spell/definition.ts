import { defineGame } from "../../engine/define-game.ts";
import type { GameDefinition } from "../../engine/definition.ts";
import { secretOf } from "../../engine/replay.ts";
import { slipTiles } from "./slips.ts";
import { SpellGame } from "./spell-game.ts";
import { spellText } from "./text.ts";

export const spell: GameDefinition = defineGame({
  name: "spell",
  ...spellText,
  isQuiz: true,
  mostWrongUnaided: 0,
  histogram: { counts: "guesses", from: 1, to: 2 },
  tiles: slipTiles,
  start: (setup) => new SpellGame(secretOf(setup), setup),
});

import { gameMessages } from "../../messages/games.ts";
import { defineGame } from "../define-game.ts";
import type { GameDefinition } from "../definition.ts";
import { secretOf } from "../replay.ts";
import { slipTiles } from "./slips.ts";
import { SpellGame } from "./spell-game.ts";

export const spell: GameDefinition = defineGame({
  name: "spell",
  ...gameMessages.spell,
  isQuiz: true,
  mostWrongUnaided: 0,
  histogram: { counts: "guesses", from: 1, to: 2 },
  tiles: slipTiles,
  start: (setup) => new SpellGame(secretOf(setup), setup),
});

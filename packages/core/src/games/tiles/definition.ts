import { defineGame } from "../../engine/define-game.ts";
import type { GameDefinition } from "../../engine/definition.ts";
import { secretOf } from "../../engine/replay.ts";
import { tilesText } from "./text.ts";
import { TILES_LENGTHS, TilesGame } from "./tiles-game.ts";

export const tiles: GameDefinition = defineGame({
  name: "tiles",
  ...tilesText,
  feedback: "right-or-elsewhere",
  lengths: { ...TILES_LENGTHS, usual: 5 },
  options: ["hard", "evil", "maxGuesses"],
  takesDictionary: true,
  hasDaily: true,
  histogram: { counts: "guesses", from: 1, to: 6 },
  code: { slot: 3, fields: ["hard", "dictionary"] },
  start: (setup) => (setup.words ? TilesGame.evil(setup.words, setup) : new TilesGame(secretOf(setup), setup)),
});

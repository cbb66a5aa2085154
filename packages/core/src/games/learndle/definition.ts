import { defineGame } from "../../engine/define-game.ts";
import type { GameDefinition } from "../../engine/definition.ts";
import { secretOf } from "../../engine/replay.ts";
import { fairBank } from "../../solver/bank/fair-bank.ts";
import { LEARNDLE_LENGTHS, Learndle, learndleScore } from "./learndle.ts";
import { nameFault, Player, shortName } from "./player.ts";
import { learndleText } from "./text.ts";

export const learndle: GameDefinition = defineGame({
  name: "learndle",
  ...learndleText,
  feedback: "in-place",
  lengths: LEARNDLE_LENGTHS,
  options: ["fair"],
  hasDaily: true,
  histogram: { counts: "guesses", from: 1, to: 5 },
  code: { slot: 2, fields: ["bank"] },
  names: {
    prompt: ({ names }) => names.askShortName,
    problem(name, { names }) {
      const fault = nameFault(name);
      return fault && names.notAShortName(fault);
    },
    shorten: shortName,
  },
  scoreOnOffer: (view) => learndleScore(view.length, view.guesses.length + 1),
  fairBank,
  start: (setup) =>
    new Learndle(secretOf(setup), { ...setup, player: new Player(setup.player?.name, setup.player?.score) }),
});

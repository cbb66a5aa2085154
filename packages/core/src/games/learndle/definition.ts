import { defineGame } from "../../engine/define-game.ts";
import type { GameDefinition } from "../../engine/definition.ts";
import { secretOf } from "../../engine/replay.ts";
import { fairBank } from "../../solver/bank/fair-bank.ts";
import { LEARNDLE_LENGTHS, Learndle, learndleScore } from "./learndle.ts";
import { nameFault, Player, shortName } from "./player.ts";

export const learndle: GameDefinition = defineGame({
  name: "learndle",
  title: "Learndle",
  summary: "Guess whole words, and see only the letters in place",
  rules: (view) => [
    "Type as many letters as the word has, in either case: any letters will do.",
    "You see only those in the right place. Fewer attempts score more.",
    ...(view.bank ? ["The word is in the bank, and good guesses from the bank always find it in time."] : []),
  ],
  notes: ["You have one attempt fewer than the word has letters.", "A win scores (letters - attempts used) x 10."],
  consolation: (view) => (view.bank ? undefined : "Learndle often takes luck. Fair Learndle can always be solved."),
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

import { type GameDefinition, replay, secretOf } from "../definition.ts";
import { LEARNDLE_LENGTHS, Learndle, learndleScore } from "./learndle.ts";
import { NAME_RULE, nameProblem, Player } from "./player.ts";

export const learndle: GameDefinition = {
  name: "learndle",
  title: "Learndle",
  summary: "Guess whole words, and see only the letters in place",
  allowance: "Attempts left",
  variations: ["fair"],
  grid: { ...LEARNDLE_LENGTHS, mark: (clue) => (clue === "_" ? "miss" : "right") },
  names: { rule: NAME_RULE, problem: nameProblem },
  scoreOnOffer: (view) => learndleScore(view.length, view.guesses.length + 1),
  consolation: (view) =>
    view.bank ? undefined : "Learndle often takes luck. Fair Learndle (--fair, or the menu) can always be solved.",
  rules: (view) => [
    "Type as many letters as the word has, in either case: any letters will do.",
    "You see only those in the right place. Fewer attempts score more.",
    ...(view.bank ? ["The word is in the bank, and good guesses from the bank always find it in time."] : []),
  ],
  notes: ["You have one attempt fewer than the word has letters.", "A win scores (letters - attempts used) x 10."],
  start(setup, moves) {
    const player = new Player(setup.player?.name, setup.player?.score);
    return replay(new Learndle(secretOf(setup), { ...setup, player }), moves);
  },
};

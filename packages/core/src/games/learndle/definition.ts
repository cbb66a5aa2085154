import { type GameDefinition, replay, secretOf } from "../definition.ts";
import { LEARNDLE_LENGTHS, Learndle } from "./learndle.ts";
import { Player } from "./player.ts";

export const learndle: GameDefinition = {
  name: "learndle",
  title: "Learndle",
  summary: "Guess whole words; only letters in the right place are shown",
  variations: ["fair"],
  grid: LEARNDLE_LENGTHS,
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

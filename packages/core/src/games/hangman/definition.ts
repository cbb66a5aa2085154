import { plural } from "../../words/plural.ts";
import { EVIL_RULE, type GameDefinition, replay, secretOf } from "../definition.ts";
import { HangmanGame } from "./hangman-game.ts";

export const hangman: GameDefinition = {
  name: "hangman",
  title: "Hangman",
  summary: "Guess letters before the figure is complete",
  allowance: "Wrong guesses left",
  variations: ["maxWrongGuesses", "evil"],
  rules: (view) => [
    "Guess the word one letter at a time, in either case.",
    `A wrong letter adds to the figure, and you lose at ${plural(view.allowed ?? 0, "wrong guess", "wrong guesses")}.`,
    ...(view.evil ? [EVIL_RULE] : []),
  ],
  start: (setup, moves) =>
    replay(setup.words ? HangmanGame.evil(setup.words, setup) : new HangmanGame(secretOf(setup), setup), moves),
};

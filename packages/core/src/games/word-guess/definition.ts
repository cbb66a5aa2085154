import { plural } from "../../words/plural.ts";
import { isSeparator } from "../../words/word-entry.ts";
import { type GameDefinition, replay, secretOf } from "../definition.ts";
import { WordGuessGame } from "./word-guess-game.ts";

export const wordGuess: GameDefinition = {
  name: "guess",
  title: "Word Guess",
  summary: "Complete the word a letter at a time, at your own pace",
  allowance: "Guesses left",
  variations: ["maxGuesses"],
  unwinnable(word, { maxGuesses }, language) {
    if (maxGuesses === undefined || word.length <= maxGuesses) return undefined;
    const letters = language.split(word).filter((letter) => !isSeparator(letter));
    const distinct = new Set(letters.map(language.keyOf)).size;
    return distinct > maxGuesses ? `has more than ${plural(maxGuesses, "different letter")}` : undefined;
  },
  rules: (view) => [
    "Guess the word one letter at a time, in either case.",
    view.allowed === null
      ? "Take as many guesses as you need."
      : `You may try ${plural(view.allowed, "letter")}, right or wrong. The figure grows as they run out.`,
  ],
  start: (setup, moves) => replay(new WordGuessGame(secretOf(setup), setup), moves),
};

import { defineGame } from "../../engine/define-game.ts";
import type { GameDefinition } from "../../engine/definition.ts";
import { secretOf } from "../../engine/replay.ts";
import { isSeparator } from "../../words/word-entry.ts";
import { wordGuessText } from "./text.ts";
import { WordGuessGame } from "./word-guess-game.ts";

export const wordGuess: GameDefinition = defineGame({
  name: "guess",
  ...wordGuessText,
  feedback: "occurrences",
  options: ["maxGuesses"],
  // Typing a to z always wins, so a win shows that the word is known only if Hangman would have allowed it.
  mostWrongUnaided: 6,
  hasDaily: true,
  histogram: { counts: "wrong", from: 0, to: 6 },
  code: { slot: 1, fields: ["maxGuesses"] },
  unwinnable(word, { maxGuesses }, language, messages) {
    if (maxGuesses === undefined || word.length <= maxGuesses) return undefined;
    const letters = language.split(word).filter((letter) => !isSeparator(letter));
    const distinct = new Set(letters.map(language.keyOf)).size;
    return distinct > maxGuesses ? messages.words.tooManyDifferentLetters(maxGuesses) : undefined;
  },
  start: (setup) => new WordGuessGame(secretOf(setup), setup),
});

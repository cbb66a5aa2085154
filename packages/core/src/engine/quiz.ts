import type { GameDefinition } from "./definition.ts";

/** The parts of a definition that make it a quiz: the word is typed from its clue, and wrong guesses are misspellings. */
export const QUIZ: Pick<GameDefinition, "givesClues" | "board" | "results"> = {
  givesClues: true,
  board: (_, rows) => ({ shape: "quiz", rows }),
  results({ secret = "", status, guesses }) {
    const found = status === "won";
    return [{ word: secret, found, misspellings: found ? guesses.slice(0, -1) : guesses }];
  },
};

/** A definition with what its deprecated `isQuiz` stands for. */
export function withQuizParts<Definition extends Partial<GameDefinition>>(game: Definition): Definition {
  return game.isQuiz && game.givesClues === undefined ? { ...QUIZ, ...game } : game;
}

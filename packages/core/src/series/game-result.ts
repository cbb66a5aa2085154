import { GAMES } from "../games/catalogue.ts";
import type { GameStatus, GameView } from "../games/game.ts";
import { HiddenWord } from "../words/hidden-word.ts";

/** How a game ended. It is saved with the moves, so that statistics need no replay and no word list. */
export interface GameResult {
  readonly status: Exclude<GameStatus, "playing">;
  readonly secret: string;
  /** The guesses that were not right: letters that the word lacks, or words that were not the word. */
  readonly wrong: number;
  /** Learndle's score. */
  readonly score?: number;
}

/** Whether each guess of a finished game was right: a letter that the word has, or the word itself. */
export function rightGuesses({ game, status, guesses, secret, lang }: GameView): boolean[] {
  if (secret === undefined) throw new RangeError("The game is not over.");
  if (GAMES[game].grid) return guesses.map((_, turn) => status === "won" && turn === guesses.length - 1);
  const word = new HiddenWord(secret, { lang });
  return guesses.map((letter) => word.containsLetter(letter));
}

/** Undefined until the game is over. */
export function resultOf(view: GameView): GameResult | undefined {
  const { status, secret, score } = view;
  if (status === "playing" || secret === undefined) return undefined;
  const wrong = rightGuesses(view).filter((right) => !right).length;
  return { status, secret, wrong, ...(score !== undefined && { score }) };
}

import type { Language } from "../words/language.ts";
import { isSingleWord } from "../words/word-entry.ts";
import type { GameDefinition, GameRules } from "./definition.ts";
import type { GameName } from "./game.ts";
import { hangman } from "./hangman/definition.ts";
import { learndle } from "./learndle/definition.ts";
import { tiles } from "./tiles/definition.ts";
import { wordGuess } from "./word-guess/definition.ts";

/** Every game, in the order of the menus. */
export const GAMES: Readonly<Record<GameName, GameDefinition>> = { hangman, guess: wordGuess, learndle, tiles };

export function isGameName(name: unknown): name is GameName {
  return typeof name === "string" && Object.hasOwn(GAMES, name);
}

/** Why a game cannot deal a checked word, as the end of a sentence that begins "The word". */
export function whyUnsuitable(
  word: string,
  { grid, unwinnable }: GameDefinition,
  rules: GameRules,
  language: Language,
): string | undefined {
  if (grid) {
    const length = language.count(word);
    if (length < grid.min || length > grid.max || !isSingleWord(word)) {
      return `is not a single word of ${grid.min} to ${grid.max} letters`;
    }
  }
  return unwinnable?.(word, rules, language);
}

import type { GameDefinition } from "../engine/definition.ts";
import type { GameView } from "../engine/game.ts";
import type { GameText } from "../engine/game-text.ts";
import { type GameSections, gameSections, textOf } from "../engine/messages.ts";
import { withQuizParts } from "../engine/quiz.ts";
import { printable } from "../words/printable.ts";
import { type SentenceOptions, sentences } from "../words/sentences.ts";
import { crossword } from "./crossword/definition.ts";
import { hangman } from "./hangman/definition.ts";
import { learndle } from "./learndle/definition.ts";
import { search } from "./search/definition.ts";
import { spell } from "./spell/definition.ts";
import { tiles } from "./tiles/definition.ts";
import { unscramble } from "./unscramble/definition.ts";
import { wordGuess } from "./word-guess/definition.ts";

/** Every game of the library, in the order of the menus. */
export const bundledGames: readonly GameDefinition[] = [
  hangman,
  wordGuess,
  learndle,
  tiles,
  spell,
  unscramble,
  crossword,
  search,
];

/** Options for anything that may meet a game of your own, and has only its name to go by. */
export interface OwnGames<Name extends string = string> {
  /** Your own games, from `defineGame`. */
  readonly games?: readonly GameDefinition<Name>[];
}

export function allGames({ games = [] }: OwnGames = {}): GameDefinition[] {
  return [...new Set([...bundledGames, ...games])];
}

export function findGame(name: unknown, options?: OwnGames): GameDefinition | undefined {
  const isNamed = (game: GameDefinition): boolean => game.name === name;
  const game = bundledGames.find(isNamed) ?? options?.games?.find(isNamed);
  return game && withQuizParts(game);
}

/**
 * The definition of a game. Throws a RangeError if there is none of that name.
 * @example
 * gameNamed("tiles").lengths; // { min: 4, max: 8, usual: 5 }
 */
export function gameNamed(name: string, options?: OwnGames): GameDefinition {
  const game = findGame(name, options);
  if (game) return game;
  const names = allGames(options).map((each) => each.name);
  throw new RangeError(
    `There is no game "${printable(String(name), 40)}". The games are ${names.join(", ")}; for one of your own, give its definition.`,
  );
}

export function gameOfView(view: GameView<string>, options?: OwnGames): GameDefinition {
  if (!Array.isArray(view?.cells)) throw new TypeError("Give a view: from game.view(), a round or viewFromClues.");
  return gameNamed(view.game, options);
}

/** A game that is given by its name or by its definition. */
export function definitionOf(game: string | GameDefinition, options?: OwnGames): GameDefinition {
  if (typeof game !== "object" || game === null) return gameNamed(game, options);
  if (typeof game.start !== "function" || game.options === undefined) {
    throw new TypeError("A game is the name of one, or what defineGame returns.");
  }
  // Records go by the name alone, so they would be replayed as the other game.
  if ((findGame(game.name) ?? game) !== game) throw new RangeError(`A bundled game is called "${game.name}" already.`);
  return withQuizParts(game);
}

/**
 * A game's title, summary and rules, in the catalogue's words.
 * @example
 * gameText("guess").title; // "Word Guess"
 */
export function gameText(
  game: string | GameDefinition,
  options: SentenceOptions<GameSections> & OwnGames = {},
): GameText {
  return textOf(definitionOf(game, options), sentences(gameSections, options));
}

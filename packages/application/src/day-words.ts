// A day's puzzle, with the words that it is played among.
import { bundledGames, dailyPuzzleFrom, type GameDefinition, type Puzzle } from "@wordgames/core";
import type { App } from "./app.ts";
import { refusingOptions } from "./errors.ts";
import { isOfList, type PlayRequest } from "./request.ts";
import { gameRulesOf } from "./rules.ts";
import { type WordSource, wordsFor } from "./words.ts";

/** A bundled game has a schedule. Any other puzzle is drawn from the request's list, or else from the bundled words. */
export async function wordsOfDay(
  app: App,
  request: PlayRequest,
  game: GameDefinition,
  day: string,
): Promise<WordSource & { readonly puzzle: Puzzle }> {
  const isScheduled = !isOfList(request) && bundledGames.includes(game);
  const source = await wordsFor(app, { ...request, level: undefined, daily: isScheduled ? day : undefined }, game);
  if (source.puzzle) return { ...source, puzzle: source.puzzle };
  const { length, anyLength } = request;
  const options = { ...source, ...gameRulesOf(request), game, length, anyLength, messages: app.messages };
  const puzzle = refusingOptions(() => dailyPuzzleFrom(options, day));
  return { ...source, puzzle: isOfList(request) ? puzzle : { setup: puzzle.setup, daily: day } };
}

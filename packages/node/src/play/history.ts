// The command `review`, which numbers a player's games.
import { type App, DataError, formatDay, playerOf } from "@wordgames/application";
import { pastGames, type ReviewedGame, reviewGame } from "@wordgames/application/history";
import type { Labelled } from "@wordgames/core/messages";
import type { GameSummary } from "@wordgames/core/statistics";
import { printable } from "@wordgames/core/words";
import { appFor } from "../app.ts";
import { textsFor } from "../languages.ts";
import { gamesNotLoaded, noGameError } from "./games.ts";
import type { PlayerOptions, ReviewRequest } from "./request.ts";

export interface NumberedGame extends Labelled, Pick<GameSummary, "id" | "game" | "day" | "secret" | "status"> {
  /** Counts back from 1 for the latest. */
  readonly number: number;
}

export interface NumberedGames {
  readonly games: readonly NumberedGame[];
  /** What to say if there are none, which is also so for a player who has only spelled. */
  readonly none: string;
  readonly notes: readonly string[];
}

/** The player's games that the coach can go through, latest first. */
export async function numberedGames(options: PlayerOptions): Promise<NumberedGames> {
  const app = appFor(options);
  const games = (await pastGames(app))
    .filter(({ hasReview }) => hasReview)
    .map(({ id, game, day, secret, written, status, title }, at): NumberedGame => {
      const summary = `${formatDay(day, app.locale, "short")}  ${title}: ${app.messages.menu.dailyStatus[status]}`;
      return { number: at + 1, id, game, day, secret, status, label: printable(written ?? secret, 20), summary };
    });
  return { games, none: app.texts.nothingToReview(printable(playerOf(app))), notes: app.store.takeProblems() };
}

/** The review of the game with this `number`, or else of the latest. Throws a DataError if there is none. */
export async function reviewNumbered(request: ReviewRequest, onProgress: App["onProgress"]): Promise<ReviewedGame> {
  const [app, { number }] = [appFor(request, onProgress), request];
  const name = printable(playerOf(app));
  const games = await pastGames(app);
  const ids = games.flatMap(({ id, hasReview }) => (hasReview ? id : []));
  if (games.length === 0)
    throw await noGameError(request, "finished", async (other) => (await pastGames(other)).length);
  if (ids.length === 0)
    throw new DataError([...(await gamesNotLoaded(request, "finished")), app.texts.nothingToReview(name)].join("\n"));
  if (number !== undefined && number > ids.length) throw new DataError(textsFor(request).fewerGames(name, ids.length));
  return reviewGame(app, number === undefined ? ids : ids.slice(number - 1, number));
}

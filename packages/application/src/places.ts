// A place, such as a web address, leads back to the series that was left there.
import { type App, playerOf } from "./app.ts";
import { openSeries } from "./open.ts";
import type { PlayRequest } from "./request.ts";
import { type ResumeOptions, resumeGame } from "./resume.ts";
import { canContinue, loadGame } from "./saved-games.ts";
import type { OpenedSeries } from "./series.ts";

/** The series that the player left at a place, or else a new one for the request. */
export async function openAtPlace(
  app: App,
  request: PlayRequest,
  place: string,
  { showsResult }: Pick<ResumeOptions, "showsResult"> = {},
): Promise<OpenedSeries> {
  const [{ store }, player] = [app, playerOf(app)];
  // A daily puzzle finds its own record, by its date.
  const id = request.daily === undefined ? await store.gameAt(player, place) : undefined;
  const record = id === undefined ? undefined : await loadGame(app, player, id);
  // With a seed, a new series would deal the same words again.
  const goesOn = record && (showsResult || canContinue(record) || request.seed !== undefined);
  if (!goesOn || record.words.length === 0) return openSeries(app, request, place);
  const { twoPlayers, puzzle, commands } = request;
  return resumeGame(app, { record, place }, { twoPlayers, puzzle, commands, showsResult });
}

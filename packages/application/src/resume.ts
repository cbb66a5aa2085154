// Going on with a saved game. Its record is all that is needed, in every front end.
import { gameNamed } from "@wordgames/core";
import { type App, playerOf } from "./app.ts";
import { Keeper } from "./keeper.ts";
import { openSeries } from "./open.ts";
import type { PlayRequest } from "./request.ts";
import { canContinue, loadGame, type SavedGame } from "./saved-games.ts";
import { type OpenedSeries, startSeries } from "./series.ts";
import { checkedList, loadLexicon } from "./words.ts";

interface ResumeOptions extends Pick<PlayRequest, "twoPlayers"> {
  /** Whether a game that is over is shown as it ended. Otherwise the next is dealt. */
  readonly showsResult?: boolean;
}

/** A saved game, and then more from the list that was kept with it. */
export async function resumeGame(
  app: App,
  { record, place }: SavedGame,
  { twoPlayers, showsResult }: ResumeOptions = {},
): Promise<OpenedSeries> {
  const game = gameNamed(record.game.game);
  const { setup } = record.game;
  // A record keeps its dictionary, but only the words of its own secret's length.
  const needsOtherLengths = setup.dictionary !== undefined && (record.anyLength || twoPlayers);
  const lexicon = await loadLexicon(app, game, setup, needsOtherLengths ? "all" : []);
  const isPuzzle = record.daily !== undefined || record.shared;
  const opened = await startSeries(app, {
    game,
    words: checkedList(record.words),
    resume: record,
    twoPlayers,
    keeper: new Keeper(app, place),
    isDaily: record.daily !== undefined,
    messages: isPuzzle ? undefined : { series: { alreadyPlayed: app.messages.series.resumed } },
    ...lexicon,
    ...(game.takesDictionary && !needsOtherLengths && { dictionary: undefined }),
  });
  if (record.result && !showsResult) opened.series.dispatch({ type: "play-again" });
  await opened.settled();
  return opened;
}

/** The series that the player left at a place, such as a web address, or else a new one for the request. */
export async function openAtPlace(
  app: App,
  request: PlayRequest,
  place: string,
  { showsResult }: Pick<ResumeOptions, "showsResult"> = {},
): Promise<OpenedSeries> {
  const [{ store }, player] = [app, playerOf(app)];
  // A daily puzzle finds its own record, by its date.
  const id = request.daily === undefined ? await store.gameAt(player, place) : undefined;
  const record = id === undefined ? undefined : await loadGame(store, player, id);
  // With a seed, a new series would deal the same words again.
  const goesOn = record && (showsResult || canContinue(record) || request.seed !== undefined);
  if (!goesOn || record.words.length === 0) return openSeries(app, request, place);
  return resumeGame(app, { record, place }, { twoPlayers: request.twoPlayers, showsResult });
}

// Going on with a saved game. Its record is all that is needed, in every front end.
import { type GameRecord, gameNamed } from "@wordgames/core";
import { isBegun } from "@wordgames/core/records";
import { afterDaily } from "./after-daily.ts";
import { type App, today } from "./app.ts";
import { friendOf } from "./friend.ts";
import { Keeper } from "./keeper.ts";
import { Match } from "./match.ts";
import type { PlayRequest } from "./request.ts";
import type { SavedGame } from "./saved-games.ts";
import { type OpenedSeries, startSeries } from "./series.ts";
import { checkedList, loadLexicon } from "./words.ts";

/** `twoPlayers`, `puzzle` and `commands` are those of the request that led to the game, which its record may not tell. */
export interface ResumeOptions extends Pick<PlayRequest, "twoPlayers" | "puzzle" | "commands"> {
  /** Whether a game that is over is shown as it ended. Otherwise the next is dealt. */
  readonly showsResult?: boolean;
}

/** A game that was only opened belongs to the day on which it is played. */
function dated(app: App, record: GameRecord<string>): GameRecord<string> {
  const day = today(app);
  return isBegun(record) || record.day === day ? record : { ...record, day, startedAt: app.now().getTime() };
}

/** A saved game, and then more from the list that was kept with it. */
export async function resumeGame(app: App, saved: SavedGame, options: ResumeOptions = {}): Promise<OpenedSeries> {
  const record = dated(app, saved.record);
  const { day, daily, dailyList, match } = record;
  const { setup } = record.game;
  const game = gameNamed(record.game.game, app);
  const twoPlayers = options.twoPlayers || match !== undefined;
  // A record keeps its dictionary, but only the words of its own secret's length.
  const needsOtherLengths = setup.dictionary !== undefined && (record.anyLength || twoPlayers);
  const lexicon = await loadLexicon(app, game, setup, needsOtherLengths ? "all" : []);
  const isPuzzle = daily !== undefined || record.shared || options.puzzle !== undefined;
  const keeper = new Keeper(app, saved.place);
  const opened = await startSeries(app, {
    game,
    words: checkedList(record.words),
    resume: record,
    twoPlayers,
    commands: options.commands,
    keeper,
    companions: [
      daily ? afterDaily(app, { game: game.name, daily, dailyList, day, lang: setup.lang }, keeper) : undefined,
      friendOf(app, options.puzzle ?? record.invitation),
      // A game of two players from release 1.0 has no names, and it is too late to ask for them.
      twoPlayers ? new Match({ ...app, ask: undefined }, match) : undefined,
      record.practice && (await (await import("./practice.ts")).resumePractice(app, record)),
    ],
    messages: isPuzzle ? undefined : { series: { alreadyPlayed: app.messages.series.resumed } },
    ...lexicon,
    ...(game.takesDictionary && !needsOtherLengths && { dictionary: undefined }),
  });
  if (record.result && !options.showsResult) opened.series.dispatch({ type: "play-again" });
  await opened.series.settled();
  return opened;
}

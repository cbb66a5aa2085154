// A player's finished games, and the review of any of them.
import { type GameRecord, type GameView, restoreGame } from "@wordgames/core";
import { type Review, review } from "@wordgames/core/coach";
import { type GameSummary, summarize } from "@wordgames/core/statistics";
import { type App, playerOf } from "./app.ts";
import { DataError } from "./errors.ts";
import { findGame, headingOf } from "./games.ts";
import { latestFirst, loadGame } from "./saved-games.ts";
import { checkedList } from "./words.ts";

export interface PastGame extends GameSummary {
  /** The game's name with its modes, such as `Evil Hangman`. */
  readonly title: string;
  /** False for a game without feedback, such as a word to spell, which has no moves to judge. */
  readonly hasReview: boolean;
}

export interface ReviewedGame {
  readonly record: GameRecord<string>;
  readonly view: GameView<string>;
  readonly review: Review;
  readonly notes: readonly string[];
}

/** The player's finished games, latest first. */
export async function pastGames(app: App): Promise<PastGame[]> {
  return latestFirst(await app.store.finished(playerOf(app)), app).map((record) => {
    const summary = summarize(record) as GameSummary;
    const { game, modes } = summary;
    return {
      ...summary,
      title: headingOf(app, game, summary, modes),
      hasReview: findGame(app, game)?.feedback !== undefined,
    };
  });
}

async function firstPlayable(app: App, ids: readonly string[]): Promise<GameRecord<string>> {
  for (const id of ids) {
    const record = await loadGame(app, playerOf(app), id);
    if (record?.result && findGame(app, record.game.game)?.feedback) return record;
  }
  throw new DataError([...app.store.takeProblems(), app.texts.noSuchGame].join("\n"));
}

/** The review of the first of these games that can be replayed. Throws a DataError if none can. */
export async function reviewGame(app: App, ids: readonly string[]): Promise<ReviewedGame> {
  const { store, games, messages, onProgress } = app;
  const record = await firstPlayable(app, ids);
  const view = restoreGame(record.game, app).view();
  // A dictionary that the game did not have would change the coach's moves, so it only stands in for the list.
  const isListed = record.words.includes(view.secret ?? "");
  const dictionary =
    record.game.setup.dictionary ??
    (isListed ? undefined : (await app.loadPack(view.lang ?? "en", { dictionaries: [view.length] }))?.dictionary);
  const options = { words: checkedList(record.words), dictionary, clueAt: record.clueAt, games, messages, onProgress };
  return { record, view, review: review(view, options), notes: store.takeProblems() };
}

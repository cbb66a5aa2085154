// A player's finished games, and the review of any of them.
import { type GameRecord, type GameView, gameNamed, gameText, restoreGame } from "@wordgames/core";
import { type Review, review } from "@wordgames/core/coach";
import { type GameSummary, summarize } from "@wordgames/core/statistics";
import { type App, playerOf } from "./app.ts";
import { DataError } from "./errors.ts";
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
  const { store, messages } = app;
  return latestFirst(await store.finished(playerOf(app)), app).map((record) => {
    const summary = summarize(record) as GameSummary;
    const { game, modes, daily } = summary;
    const [evil, hard, fair] = [modes.includes("evil"), modes.includes("hard"), modes.includes("fair")];
    const title = messages.series.title({ title: gameText(game, { messages }).title, evil, hard, fair, daily });
    return { ...summary, title, hasReview: gameNamed(game).feedback !== undefined };
  });
}

async function firstPlayable(app: App, ids: readonly string[]): Promise<GameRecord<string>> {
  for (const id of ids) {
    const record = await loadGame(app.store, playerOf(app), id);
    if (record?.result && gameNamed(record.game.game).feedback) return record;
  }
  throw new DataError([...app.store.takeProblems(), app.texts.noSuchGame].join("\n"));
}

/** The review of the first of these games that can be replayed. Throws a DataError if none can. */
export async function reviewGame(app: App, ids: readonly string[]): Promise<ReviewedGame> {
  const { store, messages, onProgress } = app;
  const record = await firstPlayable(app, ids);
  const view = restoreGame(record.game).view();
  // A dictionary that the game did not have would change the coach's moves, so it only stands in for the list.
  const isListed = record.words.includes(view.secret ?? "");
  const dictionary =
    record.game.setup.dictionary ??
    (isListed ? undefined : (await app.loadPack(view.lang ?? "en", { dictionaries: [view.length] }))?.dictionary);
  const options = { words: checkedList(record.words), dictionary, clueAt: record.clueAt, messages, onProgress };
  return { record, view, review: review(view, options), notes: store.takeProblems() };
}

// A player's finished games, and the review of any of them.
import { bundledGames, type GameRecord, type GameView, gameText, restoreGame } from "@wordgames/core";
import { type Review, review } from "@wordgames/core/coach";
import type { Labelled } from "@wordgames/core/messages";
import { DEFAULT_PLAYER_NAME } from "@wordgames/core/records";
import type { GameSummary } from "@wordgames/core/statistics";
import { printable } from "@wordgames/core/words";
import { DataError } from "../errors.ts";
import { messagesFor, packFor, textsFor } from "../languages.ts";
import { openStore, type Store } from "../store/store.ts";
import type { Listeners } from "./open-series.ts";
import type { PlayerOptions, ReviewRequest } from "./request.ts";
import { findLatest } from "./saved-games.ts";
import { checkedList } from "./word-source.ts";

/** A finished game, to choose from a list. */
export interface PastGame extends Labelled, Pick<GameSummary, "id" | "game" | "day" | "secret" | "status"> {
  /** Counts back from 1 for the latest. */
  readonly number: number;
}

export interface PastGames {
  readonly games: readonly PastGame[];
  /** What to say if there are none, which is also so for a player who has only spelled. */
  readonly none: string;
  readonly notes: readonly string[];
}

export interface ReviewedGame {
  readonly view: GameView<string>;
  readonly review: Review;
  readonly notes: readonly string[];
}

/** A game without feedback, such as a word to spell, has no moves to judge. */
function reviewable(store: Store, { player = DEFAULT_PLAYER_NAME }: PlayerOptions): GameSummary[] {
  const judged = new Set(bundledGames.flatMap(({ name, feedback }) => (feedback ? name : [])));
  return store.history(player, Number.POSITIVE_INFINITY).filter(({ game }) => judged.has(game));
}

/** The player's games that the coach can go through, latest first. */
export function pastGames(options: PlayerOptions): PastGames {
  const [store, messages] = [openStore(), messagesFor(options)];
  const games = reviewable(store, options).map(
    ({ id, game, day, daily, secret, written, status, modes }, at): PastGame => {
      const [evil, hard, fair] = [modes.includes("evil"), modes.includes("hard"), modes.includes("fair")];
      const title = messages.series.title({ title: gameText(game, { messages }).title, evil, hard, fair, daily });
      const summary = `${day}  ${title}: ${messages.menu.dailyStatus[status]}`;
      return { number: at + 1, id, game, day, secret, status, label: printable(written ?? secret, 20), summary };
    },
  );
  const none = textsFor(options).nothingToReview(printable(options.player ?? DEFAULT_PLAYER_NAME));
  return { games, none, notes: store.takeProblems() };
}

function findGame(store: Store, request: ReviewRequest & { readonly id?: string }): GameRecord<string> {
  const { player = DEFAULT_PLAYER_NAME, number, id } = request;
  const says = textsFor(request);
  const ids = id === undefined ? reviewable(store, request).map((game) => game.id) : [id];
  if (ids.length === 0) {
    findLatest(store, "finished", request);
    throw new DataError(says.nothingToReview(printable(player)));
  }
  if (number !== undefined && number > ids.length) throw new DataError(says.fewerGames(printable(player), ids.length));
  // With no game named, one that cannot be replayed gives way to the one before it.
  for (const each of number === undefined ? ids : ids.slice(number - 1, number)) {
    const record = store.findFinished(player, each);
    if (record) return record;
  }
  throw new DataError([...store.takeProblems(), says.nothingToReview(printable(player))].join("\n"));
}

/** The review of the game with this `id` or `number`, or else of the latest. Throws a DataError if there is none. */
export function reviewGame(request: ReviewRequest & { readonly id?: string }, listeners: Listeners = {}): ReviewedGame {
  const store = openStore();
  const { game, words } = findGame(store, request);
  const view = restoreGame(game).view();
  // A dictionary that the game did not have would change the coach's moves, so it only stands in for the list.
  const isListed = words.includes(view.secret ?? "");
  const dictionary = game.setup.dictionary ?? (isListed ? undefined : packFor(view.lang)?.dictionary);
  const options = { words: checkedList(words), dictionary, messages: messagesFor(request), ...listeners };
  return { view, review: review(view, options), notes: store.takeProblems() };
}

import { type GameRecord, type GameView, gameNamed, restoreGame, Series } from "@wordgames/core";
import { type Review, review } from "@wordgames/core/coach";
import { englishDictionary } from "@wordgames/core/en";
import { DEFAULT_PLAYER_NAME, playerKey } from "@wordgames/core/records";
import { printable } from "@wordgames/core/words";
import { commandLineMessages } from "../cli/messages.ts";
import { DataError } from "../errors.ts";
import { openStore, type Store } from "../store/store.ts";
import type { OpenedSeries } from "./open-series.ts";
import type { PlayerOptions } from "./request.ts";
import { checkedList, definitionsFor, isEnglish } from "./word-source.ts";

export interface LatestReview {
  readonly view: GameView<string>;
  readonly review: Review;
  readonly notes: readonly string[];
}

const MAX_PLAYERS_NAMED = 5;

/** Learndle asks for a name, so the game that someone looks for is often under another: the error says whose. */
function findLatest(store: Store, kind: "finished" | "unfinished", player = DEFAULT_PLAYER_NAME): GameRecord<string> {
  const latest = (name: string): GameRecord<string> | undefined =>
    kind === "finished" ? store.latestFinished(name) : store.latestUnfinished(name);
  const record = latest(player);
  if (record) return record;
  const problems = store.takeProblems();
  const others = store.players().filter((name) => playerKey(name) !== playerKey(player) && latest(name));
  const names = others.slice(0, MAX_PLAYERS_NAMED).map((name) => printable(name));
  const cure = others.length > 0 ? ` For another player's (${names.join(", ")}), add --player NAME.` : "";
  throw new DataError([...problems, `There is no ${kind} game saved for "${printable(player)}".${cure}`].join("\n"));
}

/** The player's latest unfinished game, and then more from the list that was kept with it. */
export async function resumeSeries({ player }: PlayerOptions): Promise<OpenedSeries> {
  const keeper = openStore();
  const resume = findLatest(keeper, "unfinished", player);
  const { game, setup } = resume.game;
  const series = new Series({
    game: gameNamed(game),
    words: checkedList(resume.words),
    resume,
    keeper,
    define: definitionsFor(setup.lang),
    messages: commandLineMessages,
  });
  // A list that was stopped between two words goes on with the next.
  if (resume.result) series.dispatch({ type: "play-again" });
  return { series, notes: keeper.takeProblems() };
}

export function reviewLatest({ player }: PlayerOptions): LatestReview {
  const store = openStore();
  const { game, words } = findLatest(store, "finished", player);
  const view = restoreGame(game).view();
  const dictionary = game.setup.dictionary ?? (isEnglish(view.lang) ? englishDictionary : undefined);
  return { view, review: review(view, { words: checkedList(words), dictionary }), notes: store.takeProblems() };
}

import { type GameRecord, type GameView, type Page, restoreGame, Series } from "@wordgames/core";
import { DEFAULT_PLAYER_NAME, playerKey, printable, reviewGame, reviewMoves } from "@wordgames/core/internal";
import { DataError } from "../errors.ts";
import { openStore, type Store } from "../store/store.ts";
import type { OpenedSeries } from "./open-series.ts";
import type { PlayerOptions } from "./request.ts";
import { checkedList, definitionsFor } from "./word-source.ts";

export interface LatestReview extends Page {
  readonly view: GameView;
  /** The review as data, worked out only when asked for. */
  moves(): ReturnType<typeof reviewMoves>;
  readonly notes: readonly string[];
}

const MAX_PLAYERS_NAMED = 5;

/** Learndle asks for a name, so the game that someone looks for is often under another: the error says whose. */
function findLatest(store: Store, kind: "finished" | "unfinished", player = DEFAULT_PLAYER_NAME): GameRecord {
  const latest = (name: string): GameRecord | undefined =>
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
  const { dictionary } = setup;
  const series = new Series({
    game,
    words: checkedList(resume.words),
    resume,
    keeper,
    define: definitionsFor(setup.lang),
    ...(dictionary && { dictionary: () => dictionary }),
  });
  return { series, notes: keeper.takeProblems() };
}

export function reviewLatest({ player }: PlayerOptions): LatestReview {
  const store = openStore();
  const { game, words } = findLatest(store, "finished", player);
  const view = restoreGame(game).view();
  const lists = { words, dictionary: game.setup.dictionary };
  return { ...reviewGame(view, lists), view, moves: () => reviewMoves(view, lists), notes: store.takeProblems() };
}

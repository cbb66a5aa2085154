import { type GameRecord, gameNamed, Series } from "@wordgames/core";
import { DEFAULT_PLAYER_NAME, playerKey } from "@wordgames/core/records";
import { printable } from "@wordgames/core/words";
import { DataError } from "../errors.ts";
import { messagesFor, textsFor } from "../languages.ts";
import { openStore, type Store } from "../store/store.ts";
import type { Listeners, OpenedSeries } from "./open-series.ts";
import type { PlayerOptions } from "./request.ts";
import { checkedList, lexiconOf } from "./word-source.ts";

const MAX_PLAYERS_NAMED = 5;

/** Learndle asks for a name, so the game that someone looks for is often under another: the error says whose. */
export function findLatest(store: Store, kind: "finished" | "unfinished", options: PlayerOptions): GameRecord<string> {
  const [{ player = DEFAULT_PLAYER_NAME }, says] = [options, textsFor(options)];
  const latest = (name: string): GameRecord<string> | undefined =>
    kind === "finished" ? store.latestFinished(name) : store.latestUnfinished(name);
  const record = latest(player);
  if (record) return record;
  const problems = store.takeProblems();
  const others = store.players().filter((name) => playerKey(name) !== playerKey(player) && latest(name));
  const names = others.slice(0, MAX_PLAYERS_NAMED).map((name) => printable(name));
  const sentences = [says.noGame[kind](printable(player)), ...(names.length > 0 ? [says.othersHaveOne(names)] : [])];
  throw new DataError([...problems, sentences.join(" ")].join("\n"));
}

/** The player's latest unfinished game, and then more from the list that was kept with it. */
export async function resumeSeries(options: PlayerOptions, listeners: Listeners = {}): Promise<OpenedSeries> {
  const keeper = openStore();
  const resume = findLatest(keeper, "unfinished", options);
  const game = gameNamed(resume.game.game);
  const series = new Series({
    game,
    words: checkedList(resume.words),
    resume,
    keeper,
    messages: messagesFor(options),
    ...listeners,
    ...(await lexiconOf(resume.game.setup, [])),
    // A game that checks its guesses has kept the dictionary that it was begun with.
    ...(game.takesDictionary && { dictionary: undefined }),
  });
  // A list that was stopped between two words goes on with the next.
  if (resume.result) series.dispatch({ type: "play-again" });
  return { series, notes: keeper.takeProblems() };
}

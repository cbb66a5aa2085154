// Reading the store: whole games, the games to continue, summaries and players.
import type { GameRecord } from "@wordgames/core";
import { isBegun, loadRecord, playerKey, type StoredRecord, storeRecord } from "@wordgames/core/records";
import { type GameSummary, summarize } from "@wordgames/core/statistics";
import { type App, type Ports, playerOf } from "./app.ts";
import { bundledGame, findGame } from "./games.ts";
import type { Store } from "./store.ts";

/** How far the clocks of machines that share their games may differ, with none of them wrong. */
const CLOCK_SLACK_MS = 5 * 60_000;

/** A saved game to continue, with the place that its series is kept under. */
export interface SavedGame {
  readonly record: GameRecord<string>;
  readonly place?: string;
}

type Reader = Pick<App, "store" | "games">;

/** Reads the word lists that some records name, and gives a look-up for them. */
export async function readLists(
  store: Store,
  records: readonly StoredRecord[],
): Promise<(name: string) => readonly string[] | undefined> {
  const names = new Set(records.flatMap(({ lists }) => Object.values(lists).filter(Boolean) as string[]));
  const lists = new Map(await Promise.all([...names].map(async (name) => [name, await store.readList(name)] as const)));
  return (name) => lists.get(name);
}

/** A record in the form to keep. One of the user's own games is marked, so that it still counts when it is not loaded. */
export function toStored(record: GameRecord<string>, nameList: Store["addList"]): StoredRecord {
  return { ...storeRecord(record, nameList), ...(bundledGame(record.game.game) ? {} : { ownGame: true }) };
}

async function withLists(app: Reader, stored: StoredRecord): Promise<GameRecord<string> | undefined> {
  const { store } = app;
  // It is kept for when its game is loaded again.
  if (findGame(app, stored.game.game) === undefined) return undefined;
  const readList = await readLists(store, [stored]);
  try {
    return loadRecord(stored, readList, app);
  } catch (error) {
    store.reportUnplayable(stored, error);
    return undefined;
  }
}

/** A game with its word lists, unless it is missing, cannot be replayed, or is of a game that is not loaded. */
export async function loadGame(app: Reader, player: string, id: string): Promise<GameRecord<string> | undefined> {
  const stored = await app.store.get(player, id);
  return stored && withLists(app, stored);
}

/** A game dated in the future was played under a wrong clock. It comes last, or it would be the latest for years. */
export function latestFirst(records: Iterable<StoredRecord>, { now }: Ports): StoredRecord[] {
  const horizon = now().getTime() + CLOCK_SLACK_MS;
  const isAhead = ({ updatedAt }: StoredRecord): number => Number(updatedAt > horizon);
  return [...records].sort((a, b) => isAhead(a) - isAhead(b) || b.updatedAt - a.updatedAt || b.startedAt - a.startedAt);
}

/** Whether a game is unfinished, or is the last one played from a list that has words left. */
export function canContinue({ result, spelling }: Pick<StoredRecord, "result" | "spelling">): boolean {
  return result === undefined || Boolean(spelling?.left.length);
}

/** The player's latest game that can be continued, of those that pass `isWanted`. */
export async function latestUnfinished(
  app: App,
  isWanted: (record: StoredRecord, place: string | undefined) => boolean = () => true,
): Promise<SavedGame | undefined> {
  const [{ store }, player] = [app, playerOf(app)];
  const placeOf = new Map(Array.from(await store.places(player, { toContinue: true }), ([place, id]) => [id, place]));
  const atPlaces = await Promise.all(Array.from(placeOf.keys(), (id) => store.get(player, id)));
  const stoppedLists = atPlaces.flatMap((record) => (record?.result && canContinue(record) ? record : []));
  for (const stored of latestFirst([...(await store.unfinished(player)), ...stoppedLists], app)) {
    const place = placeOf.get(stored.id);
    const record = isWanted(stored, place) ? await withLists(app, stored) : undefined;
    // A list cannot go on to its next word if its words are lost.
    if (record && (record.result === undefined || record.words.length > 0)) return { record, place };
  }
  return undefined;
}

/** The finished games of a player, or of everyone, in no order. */
export async function summaries({ store }: Ports, player?: string, idPrefix?: string): Promise<GameSummary[]> {
  return Array.from(await store.finished(player, idPrefix), (record) => summarize(record) as GameSummary);
}

/** Whether the player has a game that was more than opened. */
export async function hasPlayed({ store }: Ports, player: string): Promise<boolean> {
  return (await store.countFinished(player, 1)) > 0 || [...(await store.unfinished(player))].some(isBegun);
}

/** Everyone who has a saved game or has been added, and any `others`, in order of name. */
export async function knownPlayers({ store }: Ports, ...others: string[]): Promise<string[]> {
  const all = [...others, ...(await store.players()), ...(await store.addedPlayers())];
  // Decomposed, É sorts among the Es.
  const names = new Map(all.map((name) => [playerKey(name).normalize("NFD"), name]));
  return [...names].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, name]) => name);
}

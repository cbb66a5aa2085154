// A store that behaves as IndexedDB does: every request is answered in a later task, and only memory answers at once.
import { setImmediate as later } from "node:timers/promises";
import { parseStoredRecord, playerKey, type StoredRecord } from "@wordgames/core/records";
import { DataError, resolveSave, type Store } from "../src/index.ts";

export function newDatabase() {
  return {
    games: new Map<string, string>(),
    lists: new Map<string, readonly string[]>(),
    places: new Map<string, Map<string, string>>(),
    names: new Map<string, string>(),
    /** Stands for a BroadcastChannel between the windows. */
    listeners: [] as ((record: StoredRecord) => void)[],
    isFull: false,
  };
}

export const keyOf = (player: string, id: string) => `${playerKey(player)}\n${id}`;

export function databaseStore(database = newDatabase()): Store {
  const [seen, held] = [new Map<string, StoredRecord>(), new Map<string, StoredRecord>()];
  const problems = new Set<string>();
  const remember = (record: StoredRecord) => seen.set(keyOf(record.player, record.id), record);
  database.listeners.push(remember);

  function read(key: string) {
    const found = database.games.has(key) ? parseStoredRecord(database.games.get(key)) : undefined;
    if (found && found.kind !== "record") problems.add(`${key} is ${found.kind}`);
    return found?.kind === "record" ? found.record : found?.kind === "newer" ? "newer" : undefined;
  }

  function write(record: StoredRecord) {
    if (database.isFull) throw new DataError("The database is full.");
    const key = keyOf(record.player, record.id);
    if (database.games.has(key) && !read(key)) database.games.set(`damaged\n${key}`, database.games.get(key));
    database.games.set(key, JSON.stringify(record));
    for (const listener of database.listeners) listener(record);
  }

  async function records(player?: string, idPrefix = "") {
    await later();
    const start = player === undefined ? "" : keyOf(player, idPrefix);
    const keys = [...database.games.keys()].filter((key) => key.startsWith(start) && !key.startsWith("damaged"));
    return keys.map(read).filter((record) => typeof record === "object");
  }

  const store: Store = {
    addList(words) {
      const known = [...database.lists].find(([, list]) => list.join() === words.join());
      const name = known?.[0] ?? `list-${database.lists.size}`;
      database.lists.set(name, words);
      return name;
    },
    readList: async (name) => later(database.lists.get(name)),
    async save(record, place) {
      await later();
      const key = keyOf(record.player, record.id);
      const { write: merged, conflict } = resolveSave(record, read(key));
      held.set(key, record);
      if (merged) write(merged);
      held.delete(key);
      const places = database.places.get(playerKey(record.player)) ?? new Map();
      if (place && !conflict) database.places.set(playerKey(record.player), places.set(place, record.id));
      return conflict;
    },
    async add(records) {
      await later();
      return records.filter((record) => {
        const existing = read(keyOf(record.player, record.id));
        const isFree = existing !== "newer" && !existing?.result;
        if (isFree) write(record);
        return isFree;
      });
    },
    async get(player, id) {
      const record = await later(read(keyOf(player, id)));
      if (typeof record === "object") remember(record);
      return held.get(keyOf(player, id)) ?? (record === "newer" ? undefined : record);
    },
    lastSaved: (player, id) => seen.get(keyOf(player, id)),
    finished: async (player, idPrefix) => (await records(player, idPrefix)).filter(({ result }) => result),
    unfinished: async (player) => (await records(player)).filter(({ result }) => !result),
    countFinished: async (player, most) => Math.min(most, [...(await store.finished(player))].length),
    gameAt: async (player, place) => (await store.places(player)).get(place),
    places: async (player) => later(new Map(database.places.get(playerKey(player)))),
    players: async () => [...new Set((await records()).map(({ player }) => player))],
    addPlayer: async (player) => void database.names.set(playerKey(player), player),
    addedPlayers: async () => later([...database.names.values()]),
    async removePlayer(player, only) {
      for (const record of await records(player)) {
        const isListed = only?.some(({ id, result }) => id === record.id && (result || !record.result)) ?? true;
        if (isListed) for (const table of [database.games, seen]) table.delete(keyOf(player, record.id));
      }
      for (const table of [database.places, database.names]) table.delete(playerKey(player));
    },
    reportUnplayable: ({ id }) => void problems.add(`${id} cannot be replayed`),
    takeProblems: () => [...problems].filter((problem) => problems.delete(problem)),
  };
  return store;
}

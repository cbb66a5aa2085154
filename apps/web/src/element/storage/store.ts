// An element's games. They are few, so localStorage can hold them, at a fraction of the code that a database takes.
import { DataError, isSameName, resolveSave, type Store } from "@wordgames/application";
import { hashOf } from "@wordgames/application/hash";
import { parseStoredRecord, type StoredRecord } from "@wordgames/core/records";
import type { ElementTexts } from "@wordgames/languages/en/texts/element";
import { jsonIn, keyOf, recordIn } from "../../storage/changes.ts";
import type { Items } from "./items.ts";

function stringsIn(text: string | undefined): string[] | undefined {
  const list = jsonIn(text);
  return Array.isArray(list) && list.every((each) => typeof each === "string") ? list : undefined;
}

/** `onWrite` hears of each record that a save changes, and of what it was before. */
export function itemStore(
  items: Items,
  says: ElementTexts,
  onWrite?: (record: StoredRecord, before: StoredRecord | undefined) => void,
): Store {
  /** The text of each list that has been given a name. */
  const lists = new Map<string, string>();
  const names = new WeakMap<readonly string[], string>();
  const unreadable = new Set<string>();

  function read(key: string): StoredRecord | undefined {
    const text = items.get("game", key);
    const record = recordIn(text);
    if (text !== undefined && record === undefined) unreadable.add(key);
    return record;
  }

  const records = (player?: string, idPrefix?: string): StoredRecord[] =>
    items.names("game", player === undefined ? "" : keyOf(player, idPrefix)).flatMap((key) => read(key) ?? []);

  /** What a new record would take the place of. A damaged text is set aside first. */
  function existing(key: string): StoredRecord | "newer" | undefined {
    const text = items.get("game", key);
    if (text === undefined) return undefined;
    const found = parseStoredRecord(text);
    if (found.kind !== "damaged") return found.kind === "record" ? found.record : "newer";
    items.set("aside", key, text);
    return undefined;
  }

  /** Gives whether the record and its lists are saved. */
  function write(record: StoredRecord): boolean {
    const missing = [...lists].filter(
      ([name]) => Object.values(record.lists).includes(name) && !items.saved("list", name),
    );
    const saved = missing.map(([name, text]) => items.set("list", name, text));
    return items.set("game", keyOf(record.player, record.id), JSON.stringify(record)) && !saved.includes(false);
  }

  const addedPlayers = (): string[] => stringsIn(items.get("value", "players")) ?? [];

  function replaceName(player: string, ...given: string[]): void {
    const others = addedPlayers().filter((name) => !isSameName(name, player));
    if (!items.set("value", "players", JSON.stringify([...others, ...given]))) throw new DataError(says.noRoom);
  }

  return {
    addList(words) {
      const known = names.get(words);
      if (known) return known;
      const text = JSON.stringify(words);
      const name = hashOf(text);
      names.set(words, name);
      lists.set(name, text);
      return name;
    },
    readList: async (name) => stringsIn(items.get("list", name)),
    async save(record, place) {
      const before = existing(keyOf(record.player, record.id));
      const { write: merged, conflict } = resolveSave(record, before);
      const isSaved = merged === undefined || write(merged);
      if (place !== undefined && !conflict) items.set("place", keyOf(record.player, place), record.id);
      if (merged && before !== "newer") onWrite?.(merged, before);
      if (!isSaved) throw new DataError(says.noRoom);
      return conflict;
    },
    add: async (given) =>
      given.filter((record) => {
        const key = keyOf(record.player, record.id);
        const before = existing(key);
        if (before === "newer" || before?.result) return false;
        if (write(record)) return true;
        items.forget("game", key);
        throw new DataError(says.noRoom);
      }),
    get: async (player, id) => read(keyOf(player, id)),
    lastSaved: (player, id) => recordIn(items.saved("game", keyOf(player, id))),
    finished: async (player, idPrefix) => records(player, idPrefix).filter(({ result }) => result),
    unfinished: async (player) => records(player).filter(({ result }) => !result),
    countFinished: async (player, most) => Math.min(most, records(player).filter(({ result }) => result).length),
    gameAt: async (player, place) => items.get("place", keyOf(player, place)),
    async places(player) {
      const keys = items.names("place", keyOf(player));
      return new Map(keys.map((key) => [key.slice(keyOf(player).length), items.get("place", key) ?? ""]));
    },
    players: async () => [...new Map(records().map(({ player }) => [keyOf(player), player])).values()],
    addPlayer: async (player) => replaceName(player, player),
    addedPlayers: async () => addedPlayers(),
    async removePlayer(player, only) {
      for (const key of items.names("game", keyOf(player))) {
        const isListed = ({ id, result }: StoredRecord): unknown =>
          keyOf(player, id) === key && (result || !read(key)?.result);
        if (only?.some(isListed) ?? true) items.remove("game", key);
      }
      for (const key of items.names("place", keyOf(player))) items.remove("place", key);
      replaceName(player);
    },
    reportUnplayable: ({ player, id }) => void unreadable.add(keyOf(player, id)),
    takeProblems() {
      const { size } = unreadable;
      unreadable.clear();
      return size > 0 ? [says.unreadable] : [];
    },
  };
}

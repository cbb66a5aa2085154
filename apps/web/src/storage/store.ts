// The games of every player of this browser.
import { DataError, resolveSave, type Store } from "@wordgames/application";
import { parseStoredRecord, playerKey, type StoredRecord } from "@wordgames/core/records";
import type { WebTexts } from "@wordgames/languages/en/texts/web";
import { keepList, readList } from "./lists.ts";
import { hold, keysFrom, read, readJson, readSaved, release, write } from "./storage.ts";

/** Release 1.0 kept the whole series at a place, where now there is only the id of its game. */
interface Place {
  readonly id?: string;
  readonly series?: { current?: { ticket?: { id?: string }; isClueShown?: boolean; isReady?: boolean } };
}

const keyOf = (kind: "game" | "place", player: string, name = ""): string =>
  `${kind}:${encodeURIComponent(playerKey(player))}:${name}`;

export const placeKey = (player: string, place: string): string => keyOf("place", player, place);

function recordIn(text: string | undefined): StoredRecord | undefined {
  const found = text === undefined ? undefined : parseStoredRecord(text);
  return found?.kind === "record" ? found.record : undefined;
}

/** How many games are damaged, or were saved by a newer version. They stay where they are. */
export function countUnreadable(): number {
  return keysFrom("damaged:").length + keysFrom("game:").filter((key) => !recordIn(read(key))).length;
}

/** What is kept under a game's key. Damaged text is first copied aside, so that it is never written over. */
function claim(key: string): StoredRecord | "newer" | undefined {
  const text = read(key);
  const found = text === undefined ? undefined : parseStoredRecord(text);
  if (found?.kind === "damaged") write(`damaged:${key}`, text ?? "");
  return found?.kind === "newer" ? "newer" : found?.kind === "record" ? found.record : undefined;
}

/** The id of the game at a place. An old place is converted, and its record takes what only the place knew. */
function idAt(player: string, key: string): string | undefined {
  const { id, series } = (readJson(key) ?? {}) as Place;
  const { ticket, isClueShown, isReady } = series?.current ?? {};
  if (typeof ticket?.id !== "string") return typeof id === "string" ? id : undefined;
  const gameKey = keyOf("game", player, ticket.id);
  const record = recordIn(read(gameKey));
  const seen = { clueShown: isClueShown || undefined, previewHidden: isReady || undefined };
  // The place shrinks first, which makes room in a browser whose storage is full.
  write(key, JSON.stringify({ id: ticket.id }));
  if (record && !record.result) write(gameKey, JSON.stringify({ ...record, ...seen }));
  return ticket.id;
}

/** `save` never rejects: when storage is blocked or full, `Shell` says so once. */
export function browserStore(texts: WebTexts): Store {
  const listNames = new WeakMap<readonly string[], string>();
  const unreadable = new Set<string>();
  function recordAt(key: string): StoredRecord | undefined {
    const text = read(key);
    const record = recordIn(text);
    if (text !== undefined && record === undefined) unreadable.add(key);
    return record;
  }
  const records = (player?: string, idPrefix?: string): StoredRecord[] =>
    keysFrom(player === undefined ? "game:" : keyOf("game", player, idPrefix)).flatMap((key) => recordAt(key) ?? []);

  return {
    addList(words) {
      // A series passes the same lists at every move.
      const name = listNames.get(words) ?? keepList(words);
      listNames.set(words, name);
      return name;
    },
    readList: async (name) => readList(name),
    async save(record, place) {
      const { player, id } = record;
      const key = keyOf("game", player, id);
      const { write: merged, conflict } = resolveSave(record, claim(key));
      const isKept = merged === undefined || write(key, JSON.stringify(merged));
      if (place !== undefined && !conflict) (isKept ? write : hold)(placeKey(player, place), JSON.stringify({ id }));
      return conflict;
    },
    async add(record) {
      const key = keyOf("game", record.player, record.id);
      const existing = claim(key);
      if (existing === "newer" || existing?.result) return false;
      if (write(key, JSON.stringify(record))) return true;
      release(key);
      throw new DataError(texts.transfer.noRoom);
    },
    get: async (player, id) => recordAt(keyOf("game", player, id)),
    lastSaved: (player, id) => recordIn(readSaved(keyOf("game", player, id))),
    finished: async (player, idPrefix) => records(player, idPrefix).filter(({ result }) => result),
    unfinished: async (player) => records(player).filter(({ result }) => !result),
    countFinished: async (player, most) => Math.min(most, keysFrom(keyOf("game", player)).length),
    async places(player) {
      const start = keyOf("place", player);
      const places = keysFrom(start).map((key) => [key.slice(start.length), idAt(player, key)] as const);
      return new Map(places.filter((place): place is [string, string] => place[1] !== undefined));
    },
    async players() {
      const keys = new Map(keysFrom("game:").map((key) => [key, key.split(":")[1]]));
      const names = new Map<string | undefined, string>();
      for (const [key, player] of keys) {
        const name = names.get(player) ?? recordAt(key)?.player;
        if (name !== undefined) names.set(player, name);
      }
      return [...names.values()];
    },
    reportUnplayable: ({ player, id }) => void unreadable.add(keyOf("game", player, id)),
    takeProblems() {
      const { size } = unreadable;
      unreadable.clear();
      return size > 0 ? [texts.transfer.unreadable(size)] : [];
    },
  };
}

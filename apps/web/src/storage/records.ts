// The games of every player of this browser.
import type { GameRecord, RecordKeeper } from "@wordgames/core";
import {
  dailyId,
  loadRecord,
  parseStoredRecord,
  playerKey,
  type RecordCheck,
  type StoredRecord,
  storeRecord,
} from "@wordgames/core/records";
import { summarize } from "@wordgames/core/statistics";
import { keepList, readList } from "./lists.ts";
import { keysFrom, read, write } from "./storage.ts";

const keyOf = (player: string, id: string): string => `game:${encodeURIComponent(playerKey(player))}:${id}`;

function check(key: string): RecordCheck | undefined {
  const text = read(key);
  return text === undefined ? undefined : parseStoredRecord(text);
}

function recordAt(key: string): StoredRecord | undefined {
  const found = check(key);
  return found?.kind === "record" ? found.record : undefined;
}

function recordsFrom(start: string): StoredRecord[] {
  return keysFrom(start).flatMap((key) => recordAt(key) ?? []);
}

/** The games of a player, or of everyone, finished or not, in no order. */
export function storedRecords(player?: string): StoredRecord[] {
  return recordsFrom(player === undefined ? "game:" : keyOf(player, ""));
}

/** How many games are damaged, or were saved by a newer version. They stay where they are. */
export function countUnreadable(): number {
  return keysFrom("damaged:").length + keysFrom("game:").filter((key) => !recordAt(key)).length;
}

/** A game with its word lists, unless it is missing or cannot be replayed. */
export function findRecord(player: string, id: string): GameRecord<string> | undefined {
  const stored = recordAt(keyOf(player, id));
  try {
    return stored && loadRecord(stored, readList);
  } catch {
    return undefined;
  }
}

export function hasRecords(player: string): boolean {
  return keysFrom(keyOf(player, "")).length > 0;
}

/** A finished game never changes, and nothing unreadable is written over. */
export function keepStored(record: StoredRecord): void {
  const key = keyOf(record.player, record.id);
  const found = check(key);
  if (found?.kind === "newer" || (found?.kind === "record" && found.record.result)) return;
  if (found?.kind === "damaged") write(`damaged:${key}`, read(key) ?? "");
  write(key, JSON.stringify(record));
}

/** It never warns: `Shell` does, once, when storage fails. */
export const keeper: RecordKeeper<string> = {
  now: () => new Date(),
  save: (record) => keepStored(storeRecord(record, keepList)),
  findDaily: (player, game, day, lang) => findRecord(player, dailyId(game, day, lang)),
  dailyGames: (player) => recordsFrom(keyOf(player, "daily-")).flatMap((record) => summarize(record) ?? []),
  progressOf(player, id) {
    const record = recordAt(keyOf(player, id));
    return record && { moves: record.game.moves, quit: record.game.quit, assisted: record.assisted };
  },
};

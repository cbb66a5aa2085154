// Games into the store from elsewhere.
import {
  type ImportSource,
  type PlayerImport,
  planImport,
  playerKey,
  type StoredRecord,
} from "@wordgames/core/records";
import { printable } from "@wordgames/core/words";
import type { App } from "./app.ts";
import { batchesOf } from "./batches.ts";
import { DataError } from "./errors.ts";
import type { Store } from "./store.ts";

/** A database writes many games in one step much faster, but another window's move must wait for that step. */
const GAMES_AT_A_TIME = 1000;

export interface NamedSource extends ImportSource {
  /** Where it was found, as the user would write it. */
  readonly path: string;
}

export interface Imported {
  /** What became of each name's games in each source. */
  readonly parts: readonly PlayerImport<NamedSource>[];
  /** The decisions that only the user can confirm, and what was left out. */
  readonly notes: readonly string[];
}

function notesOn({ texts: { importing: says } }: App, part: PlayerImport<NamedSource>): string[] {
  const { reason, alreadyThere, repeats } = part;
  const [name, path, player] = [printable(part.name), printable(part.source.path), printable(part.player)];
  const holder = alreadyThere.findLast((record) => playerKey(record.player) !== playerKey(part.player))?.player;
  return [
    reason === "same-name" && says.sameName(name, path),
    reason === "namesake" && says.namesake(name, path, player),
    reason === "nameless" && says.nameless,
    reason === "asked" && holder !== undefined && says.heldBy(name, path, printable(holder)),
    repeats > 0 && says.repeats(player, repeats),
  ].filter((note) => note !== false);
}

/** Gives a function that copies a record's word lists into the store, and gives the record with their names there. */
export function listCopier(store: Store, source: ImportSource): (record: StoredRecord) => StoredRecord {
  const copied = new Map<string, string>();
  // A list that is lost keeps its name, since the game's result still counts.
  const copy = (name: string): string => {
    const words = copied.has(name) ? undefined : source.readList(name);
    copied.set(name, words ? store.addList(words) : (copied.get(name) ?? name));
    return copied.get(name) as string;
  };
  return (record) => {
    const names = Object.entries(record.lists).map(([role, name]) => [role, name && copy(name)]);
    return { ...record, lists: { ...record.lists, ...Object.fromEntries(names) } };
  };
}

/** Adds a part's games with their word lists, and gives the part without any game whose id turned out to be taken. */
async function addGames(store: Store, part: PlayerImport<NamedSource>): Promise<PlayerImport<NamedSource>> {
  const withLists = listCopier(store, part.source);
  const added = [];
  for (const batch of batchesOf(part.added, GAMES_AT_A_TIME)) added.push(...(await store.add(batch.map(withLists))));
  return { ...part, added };
}

/** Adds the finished games that are not here already. Throws a DataError if they cannot be saved. */
export async function importGames(
  app: App,
  sources: readonly NamedSource[],
  { as, dryRun }: { readonly as?: string; readonly dryRun?: boolean } = {},
): Promise<Imported> {
  const { store, texts } = app;
  const plan = planImport([...(await store.unfinished()), ...(await store.finished())], sources, { as });
  const parts = [];
  try {
    for (const part of plan) parts.push(dryRun ? part : await addGames(store, part));
  } catch (error) {
    throw error instanceof DataError ? new DataError(`${error.message} ${texts.importing.tryAgain}`) : error;
  }
  const unfinished = sources.flatMap(({ records }) => records.filter(({ result }) => !result)).length;
  const leftOut = unfinished > 0 ? [texts.importing.unfinished(unfinished)] : [];
  return {
    parts,
    notes: [...store.takeProblems(), ...new Set(parts.flatMap((part) => notesOn(app, part))), ...leftOut],
  };
}

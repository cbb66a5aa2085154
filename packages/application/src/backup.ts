// All that is in the store as one file, and back again. It is also an export, so anything that imports games reads it.
import { type ExportCheck, exportFile, isBegun, type StoredRecord } from "@wordgames/core/records";
import { type App, isSameName } from "./app.ts";
import { type Imported, importGames } from "./import-games.ts";
import { readLists } from "./saved-games.ts";
import type { Store } from "./store.ts";
import { listCopier, type NamedSource } from "./transfer.ts";
import { addPlaces, addUnfinished, type Place } from "./unfinished.ts";

/** What a backup holds besides its games. */
interface More {
  readonly places?: unknown;
  readonly platform?: unknown;
}

export interface Restored extends Imported {
  /** How many games that were begun have been added, each at a place from which it can be continued. */
  readonly unfinished: number;
}

/** The text of a file with every game and place, or those of `only` one player. `platform` is any other JSON to keep. */
export async function backUp({ store }: App, platform: unknown, only?: string): Promise<string> {
  const records = [...(await store.finished(only)), ...(await store.unfinished(only))];
  const places: Place[] = [];
  for (const player of only === undefined ? await store.players() : [only]) {
    for (const [place, id] of await store.places(player)) places.push([player, place, id]);
  }
  return exportFile(records, await readLists(store, records), { places, platform } satisfies More);
}

const isPlace = (value: unknown): value is Place =>
  Array.isArray(value) && value.length === 3 && value.every((part) => typeof part === "string");

async function countPlaced(store: Store, games: readonly StoredRecord[]): Promise<number> {
  let count = 0;
  for (const player of new Set(games.map(({ player }) => player))) {
    const placed = new Set((await store.places(player, { toContinue: true })).values());
    count += games.filter((game) => game.player === player && placed.has(game.id)).length;
  }
  return count;
}

/** Adds what a backup or an export has and the store lacks. It replaces no game. Throws a DataError if there is no room. */
export async function restore(
  app: App,
  file: NamedSource & Extract<ExportCheck, { kind: "export" }>,
): Promise<Restored> {
  const { store } = app;
  const { places }: More = { ...(file.more as object) };
  const imported = await importGames(app, [{ ...file, records: file.records.filter(({ result }) => result) }]);
  // An import may have kept someone apart under another name, and the rest of their games follow them.
  const nameHere = (name: string): string => imported.parts.find((part) => isSameName(part.name, name))?.player ?? name;

  const withLists = listCopier(store, file);
  const unfinished = file.records.filter(({ result }) => !result);
  const saved = await addUnfinished(
    store,
    unfinished.map((record) => withLists({ ...record, player: nameHere(record.player) })),
  );
  await addPlaces(
    store,
    (Array.isArray(places) ? places : []).filter(isPlace).map(([player, place, id]) => [nameHere(player), place, id]),
  );
  return { ...imported, unfinished: await countPlaced(store, saved.filter(isBegun)) };
}

// All that is in the store as one file, and back again. It is also an export, so anything that imports games reads it.
import { type ExportCheck, exportFile, playerKey, type StoredRecord } from "@wordgames/core/records";
import type { App } from "./app.ts";
import { batchesOf } from "./batches.ts";
import { isBegun, readLists } from "./saved-games.ts";
import type { Store } from "./store.ts";
import { type Imported, importGames, listCopier, type NamedSource } from "./transfer.ts";

const SAVES_AT_A_TIME = 25;

type Place = readonly [player: string, place: string, id: string];

/** What a backup holds besides its games. */
interface More {
  readonly places?: unknown;
  readonly platform?: unknown;
}

export interface Restored extends Imported {
  /** How many games that were begun have been added, each at a place from which it can be continued. */
  readonly unfinished: number;
  /** What `backUp` was given. Undefined for a plain export. */
  readonly platform: unknown;
}

/** The text of a file with every game and place. `platform` is any other JSON to keep, such as the settings. */
export async function backUp({ store }: App, platform: unknown): Promise<string> {
  const records = [...(await store.finished()), ...(await store.unfinished())];
  const places: Place[] = [];
  for (const player of await store.players()) {
    for (const [place, id] of await store.places(player)) places.push([player, place, id]);
  }
  return exportFile(records, await readLists(store, records), { places, platform } satisfies More);
}

const isPlace = (value: unknown): value is Place =>
  Array.isArray(value) && value.length === 3 && value.every((part) => typeof part === "string");

/** Gives whether the game was saved. One that is here already gives way only to more moves of its own, or if not begun. */
async function addUnfinished(store: Store, record: StoredRecord): Promise<boolean> {
  const here = await store.get(record.player, record.id);
  const isBehind = here?.startedAt === record.startedAt && here.game.moves.length < record.game.moves.length;
  const makesWay = here === undefined || isBehind || (!isBegun(here) && isBegun(record));
  return makesWay && (await store.save(record)) === undefined;
}

async function addPlace(store: Store, [player, place, id]: Place): Promise<void> {
  const [game, idHere] = await Promise.all([store.get(player, id), store.gameAt(player, place)]);
  const here = idHere === undefined ? undefined : await store.get(player, idHere);
  // A game that is under way here keeps its place.
  const makesWay = here === undefined || !isBegun(here) || (here.result && here.updatedAt < (game?.updatedAt ?? 0));
  if (game && makesWay && idHere !== id) await store.save(game, place);
}

async function countPlaced(store: Store, games: readonly StoredRecord[]): Promise<number> {
  let count = 0;
  for (const player of new Set(games.map(({ player }) => player))) {
    const placed = new Set((await store.places(player, { toContinue: true })).values());
    count += games.filter((game) => game.player === player && placed.has(game.id)).length;
  }
  return count;
}

/** A store may write saves that come together in one step. */
async function inBatches<Item>(items: readonly Item[], save: (item: Item) => Promise<void>): Promise<void> {
  for (const batch of batchesOf(items, SAVES_AT_A_TIME)) await Promise.all(batch.map(save));
}

/** Adds what a backup or an export has and the store lacks. It replaces no game. Throws a DataError if there is no room. */
export async function restore(
  app: App,
  file: NamedSource & Extract<ExportCheck, { kind: "export" }>,
): Promise<Restored> {
  const { store } = app;
  const { places, platform }: More = { ...(file.more as object) };
  const imported = await importGames(app, [{ ...file, records: file.records.filter(({ result }) => result) }]);
  // An import may have kept someone apart under another name, and the rest of their games follow them.
  const nameHere = (name: string): string =>
    imported.parts.find((part) => playerKey(part.name) === playerKey(name))?.player ?? name;

  const withLists = listCopier(store, file);
  const begun: StoredRecord[] = [];
  await inBatches(
    file.records.filter(({ result }) => !result),
    async (record) => {
      const copy = withLists({ ...record, player: nameHere(record.player) });
      if ((await addUnfinished(store, copy)) && isBegun(copy)) begun.push(copy);
    },
  );
  await inBatches((Array.isArray(places) ? places : []).filter(isPlace), ([player, place, id]) =>
    addPlace(store, [nameHere(player), place, id]),
  );
  return { ...imported, unfinished: await countPlaced(store, begun), platform };
}

// Games that are under way, and the places that lead to them, as they join a player's own.
import { isBegun, type StoredRecord } from "@wordgames/core/records";
import { batchesOf } from "./batches.ts";
import type { Store } from "./store.ts";

const SAVES_AT_A_TIME = 25;

export type Place = readonly [player: string, place: string, id: string];

/** A store may write saves that come together in one step. */
async function inBatches<Item>(items: readonly Item[], save: (item: Item) => Promise<void>): Promise<void> {
  for (const batch of batchesOf(items, SAVES_AT_A_TIME)) await Promise.all(batch.map(save));
}

/** Gives those that were saved. A game that is here already gives way only to more moves of its own, or if not begun. */
export async function addUnfinished(store: Store, records: readonly StoredRecord[]): Promise<StoredRecord[]> {
  const saved: StoredRecord[] = [];
  await inBatches(records, async (record) => {
    const here = await store.get(record.player, record.id);
    const isBehind = here?.startedAt === record.startedAt && here.game.moves.length < record.game.moves.length;
    const makesWay = here === undefined || isBehind || (!isBegun(here) && isBegun(record));
    if (makesWay && (await store.save(record)) === undefined) saved.push(record);
  });
  return saved;
}

export function addPlaces(store: Store, places: readonly Place[]): Promise<void> {
  return inBatches(places, async ([player, place, id]) => {
    const [game, idHere] = await Promise.all([store.get(player, id), store.gameAt(player, place)]);
    const here = idHere === undefined ? undefined : await store.get(player, idHere);
    // A game that is under way here keeps its place.
    const makesWay = here === undefined || !isBegun(here) || (here.result && here.updatedAt < (game?.updatedAt ?? 0));
    if (game && makesWay && idHere !== id) await store.save(game, place);
  });
}

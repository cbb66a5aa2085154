// One player's games to another, which is all that naming, renaming and merging come to.
import { planImport } from "@wordgames/core/records";
import { batchesOf } from "./batches.ts";
import type { Store } from "./store.ts";
import { GAMES_AT_A_TIME } from "./transfer.ts";
import { addPlaces, addUnfinished } from "./unfinished.ts";

export interface Moved {
  /** How many finished games the other player has gained. */
  readonly games: number;
  /** How many of them are a second go at a daily puzzle. */
  readonly repeats: number;
}

/**
 * Nothing is removed until it has been copied, and a game that is there already is not copied again. So a move that was
 * cut short loses nothing, and can be made again. Throws a DataError if the store refuses.
 */
export async function moveGames(store: Store, from: string, to: string): Promise<Moved> {
  const [finished, unfinished] = [[...(await store.finished(from))], [...(await store.unfinished(from))]];
  const places = await store.places(from);
  const source = { label: from, records: finished, readList: () => undefined };
  const [part] = planImport(await store.finished(to), [source], { as: to });
  let games = 0;
  for (const batch of batchesOf(part?.added ?? [], GAMES_AT_A_TIME)) games += (await store.add(batch)).length;
  await addUnfinished(
    store,
    unfinished.map((record) => ({ ...record, player: to })),
  );
  await addPlaces(
    store,
    Array.from(places, ([place, id]) => [to, place, id]),
  );
  // If the store has refused any game, as it does where a newer version has the same id, those that were due to move stay.
  const isWhole = games === (part?.added.length ?? 0);
  await store.removePlayer(from, isWhole ? [...finished, ...unfinished] : unfinished);
  return { games, repeats: part?.repeats ?? 0 };
}

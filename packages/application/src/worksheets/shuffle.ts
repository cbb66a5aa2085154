import { hashOf } from "../hash.ts";

/** The items in an order that follows from the seed alone. */
export function shuffled<Item>(items: readonly Item[], seed: string): Item[] {
  // One round of the hash leaves texts that differ only at their end close together.
  const ranked = items.map((item, at) => ({ item, rank: hashOf(hashOf(`${at}:${seed}`)) }));
  return ranked.sort((a, b) => Number(a.rank > b.rank) - Number(a.rank < b.rank)).map(({ item }) => item);
}

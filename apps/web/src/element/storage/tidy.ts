// The storage is the site's, which may need it for other things, so an element keeps only what it can show again.
import { isBegun } from "@wordgames/core/records";
import { keyOf, ownerOf, recordIn } from "../../storage/changes.ts";
import { allItems, type Items, PREFIX, removeItem, textOf } from "./items.ts";

export interface Limits {
  /** The latest games are kept with their word lists, so that they can be played on. */
  readonly games: number;
  /** Daily puzzles that were begun are kept for the streak. */
  readonly dailies: number;
  /** For all the elements of a site together. A browser has room for about five million. */
  readonly characters: number;
}

const LIMITS: Limits = { games: 10, dailies: 1000, characters: 1_000_000 };

function dropOldGames(items: Items, limits: Limits): void {
  const records = items.names("game").flatMap((key) => recordIn(items.get("game", key)) ?? []);
  records.sort((a, b) => b.updatedAt - a.updatedAt);
  const placed = items.names("place").map((place) => ({ place, key: ownerOf(place) + items.get("place", place) }));
  // One series must not push out the game of another that shares its storage key.
  const inPlay = records.filter(({ player, id }) => placed.some(({ key }) => key === keyOf(player, id)));
  const whole = [...records.slice(0, limits.games), ...inPlay.slice(0, limits.games)];
  const kept = new Set([...whole, ...records.filter((each) => each.daily && isBegun(each)).slice(0, limits.dailies)]);
  for (const record of records) if (!kept.has(record)) items.remove("game", keyOf(record.player, record.id));
  for (const { place, key } of placed) if (!items.get("game", key)) items.remove("place", place);
  const used = whole.flatMap(({ lists }) => Object.values(lists));
  for (const name of items.names("list")) if (!used.includes(name)) items.remove("list", name);
}

/** A site that changes its words leaves a storage key behind each time. Those that were used longest ago go first. */
function dropOldKeys(own: Items, limits: Limits): void {
  const prefixOf = (item: string): string => item.slice(0, item.indexOf(":", PREFIX.length) + 1);
  const usedAt = (prefix: string): number => Number(textOf(`${prefix}value:used`)) || 0;
  const all = allItems();
  const sizes = new Map(all.map((item) => [item, item.length + (textOf(item)?.length ?? 0)]));
  let size = [...sizes.values()].reduce((sum, each) => sum + each, 0);
  const others = [...new Set(all.map(prefixOf))].filter((prefix) => prefix !== own.prefix);
  others.sort((a, b) => usedAt(a) - usedAt(b));
  // Word lists take the most room, and a streak needs none of them.
  for (const start of [...others.map((prefix) => `${prefix}list:`), ...others]) {
    if (size <= limits.characters) return;
    for (const [item, characters] of sizes) {
      if (!item.startsWith(start)) continue;
      size -= characters;
      sizes.delete(item);
      removeItem(item);
    }
  }
}

export function tidy(items: Items, now: Date, limits: Limits = LIMITS): void {
  items.set("value", "used", String(now.getTime()));
  dropOldGames(items, limits);
  dropOldKeys(items, limits);
}

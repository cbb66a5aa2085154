// Release 1.0 kept everything in localStorage, under `wordgames:KIND:KEY`.
import { type Change, jsonIn, type LeftOver, ownerOf, recordIn } from "./changes.ts";
import { itemsFrom } from "./journal.ts";
import { joinValues, VALUE_NAMES, type Values } from "./values.ts";

const PREFIX = "wordgames:";

/** A place held the whole of its series. Later builds kept only the id of its game. */
interface Place {
  readonly id?: unknown;
  readonly series?: { current?: { ticket?: { id?: unknown }; isClueShown?: boolean; isReady?: boolean } };
}

/** All that is kept in that form, as changes to the database, which already has `values`. */
export function readOldStorage(values: Values): LeftOver {
  const all = itemsFrom(PREFIX);
  const items = new Map<string, string>();
  function take(kind: string): [key: string, text: string][] {
    const found = [...all].filter(([key]) => key.startsWith(PREFIX + kind));
    for (const [key, text] of found) items.set(key, text);
    return found.map(([key, text]) => [key.slice((PREFIX + kind).length), text]);
  }

  const changes: Change[] = [];
  /** What only the place knew of each game. */
  const seen = new Map<string, object>();
  for (const [key, text] of take("place:")) {
    const place = (jsonIn(text) ?? {}) as Place;
    const { ticket, isClueShown, isReady } = place.series?.current ?? {};
    const id = ticket?.id ?? place.id;
    if (typeof id !== "string") continue;
    changes.push({ table: "places", key, id, isLeftOver: true });
    seen.set(ownerOf(key) + id, { ...(isClueShown && { clueShown: true }), ...(isReady && { previewHidden: true }) });
  }
  for (const [key, text] of take("game:")) {
    const record = recordIn(text);
    if (record === undefined) changes.push({ table: "aside", key, text });
    else changes.push({ table: "games", key, record: record.result ? record : { ...record, ...seen.get(key) } });
  }
  for (const [key, text] of take("damaged:")) changes.push({ table: "aside", key, text });
  for (const [key, text] of take("list:")) changes.push({ table: "lists", key, text });

  const old = Object.fromEntries(VALUE_NAMES.flatMap((name) => take(name).map(([, text]) => [name, text])));
  for (const [key, text] of Object.entries(joinValues(values, old))) changes.push({ table: "values", key, text });
  return { changes, items };
}

// What an import, a backup and a merge all need to bring games into the store.
import type { ImportSource, StoredRecord } from "@wordgames/core/records";
import type { Store } from "./store.ts";

/** A database writes many games in one step much faster, but another window's move must wait for that step. */
export const GAMES_AT_A_TIME = 1000;

export interface NamedSource extends ImportSource {
  /** Where it was found, as the user would write it. */
  readonly path: string;
  /** Present on pupils' result codes. Those come every week, and a name in them is the pupil of that name. */
  readonly isHandedIn?: true;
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

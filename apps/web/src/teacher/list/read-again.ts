// What a list does not hold, found by reading its source once more.
import type { Reading, Row, ShelfList } from "@wordgames/application/classroom/shelf/list";
import { lacksGroups, withGroupsOf } from "@wordgames/application/classroom/shelf/old-groups";
import type { NewList } from "@wordgames/application/classroom/shelf/shelf";
import { isSameEntry, withoutSkipped } from "@wordgames/application/classroom/shelf/skipped";
import { splitCorrected } from "@wordgames/application/classroom/shelf/split";
import type { SkippedEntry } from "@wordgames/core";
import { MOST_GROUPS_SPLIT, type ReadOptions, readGroups, readList } from "./read-list.ts";

/** The rows as the source gives them. There are none if it gives no groups. */
export async function groupedRowsIn(
  bytes: Uint8Array,
  { source, choices }: Reading,
  options: ReadOptions,
): Promise<readonly Row[] | undefined> {
  const { list } = await readList(bytes, source, choices, options);
  return list?.rows.some(({ groups }) => groups) ? list.rows : undefined;
}

/** The reader does not say which group a skipped entry is in, but a reading of one group skips only its own. */
export async function groupOfSkipped(
  entry: SkippedEntry,
  bytes: Uint8Array,
  { source, choices, groups }: Reading,
  options: ReadOptions,
): Promise<string | undefined> {
  if (groups.length > MOST_GROUPS_SPLIT) return undefined;
  // A group also gives those that are nested in it, so they are tried before it.
  for (const group of groups.toSorted((a, b) => b.length - a.length)) {
    const { reading } = await readList(bytes, source, { ...choices, group }, options);
    if (reading.skipped.some((other) => isSameEntry(entry, other))) return group;
  }
  return undefined;
}

/** A list for each group, with her corrections. There are none if her rows are not those of the whole file. */
export async function correctedGroups(
  bytes: Uint8Array,
  list: ShelfList & { readonly reading: Reading },
  options: ReadOptions,
): Promise<NewList[] | undefined> {
  const { reading } = list;
  const whole = await readList(bytes, reading.source, reading.choices, options);
  if (reading.fault || !whole.list) return undefined;
  const rows = lacksGroups(list) ? withGroupsOf(list.rows, whole.list.rows) : list.rows;
  if (!rows.some(({ groups }) => groups)) return undefined;
  const added = withoutSkipped(whole.reading, reading.skipped).skipped;
  return splitCorrected({ ...list, rows }, await readGroups(bytes, list, options), added);
}

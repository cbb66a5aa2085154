// The entries that a reading left out, which she may add to the list.
import type { SkippedEntry } from "@wordgames/core";
import { freeRowId, type ListContents, type Reading } from "./list.ts";

export function isSameEntry(one: SkippedEntry, other: SkippedEntry): boolean {
  return one.line === other.line && one.text === other.text;
}

/** The reading, once these entries are in the list. A line may hold the same entry twice, so each takes away one. */
export function withoutSkipped(reading: Reading, added: readonly SkippedEntry[]): Reading {
  const skipped = [...reading.skipped];
  for (const entry of added) {
    const at = skipped.findIndex((other) => isSameEntry(entry, other));
    if (at >= 0) skipped.splice(at, 1);
  }
  return { ...reading, skipped, skippedCount: reading.skippedCount - reading.skipped.length + skipped.length };
}

/** The change that makes a skipped entry the last row. There is none if it has been added already. */
export function addingSkipped(
  { rows, reading }: Pick<ListContents, "rows" | "reading">,
  entry: SkippedEntry,
  group?: string,
): Partial<ListContents> {
  if (!reading?.skipped.some((other) => isSameEntry(entry, other))) return {};
  const place = Math.max(0, ...rows.map(({ groups }) => groups?.at(-1)?.place ?? 0));
  const groups = group === undefined ? undefined : [{ name: group, place }];
  return {
    rows: [...rows, { id: freeRowId(rows), word: entry.text, clue: "", sentence: "", groups }],
    reading: withoutSkipped(reading, [entry]),
    isCorrected: true,
  };
}

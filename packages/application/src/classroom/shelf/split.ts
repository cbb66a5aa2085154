// A list for each group of a list that she has corrected.
import type { SkippedEntry } from "@wordgames/core";
import { rowIn } from "./groups.ts";
import type { ListContents, Row } from "./list.ts";
import { isBlank } from "./rows.ts";
import type { NewList } from "./shelf.ts";
import { withoutSkipped } from "./skipped.ts";

/** Each group's rows in the order of the file, after those that are in no group, which have an empty name. */
function rowsByGroup(rows: readonly Row[]): Map<string, Row[]> {
  const placed = rows
    .flatMap((row) => (row.groups ?? []).filter(({ name }) => name !== "").map((group) => ({ row, group })))
    .sort((a, b) => a.group.place - b.group.place);
  const outside = rows.filter(({ groups = [] }) => groups.every(({ name }) => name === ""));
  const byGroup = new Map<string, Row[]>([["", outside.map((row) => ({ ...row, groups: undefined }))]]);
  for (const { row, group } of placed) {
    const { name, place } = group;
    byGroup.set(name, [...(byGroup.get(name) ?? []), { ...rowIn(row, group), groups: [{ name, place }] }]);
  }
  return byGroup;
}

/**
 * The rows are hers. Each list's reading and doubts come from `asRead`, which is what the file gives when it is split,
 * less the skipped entries that she has `added`.
 */
export function splitCorrected(
  { rows, listName, lang }: Pick<ListContents, "rows" | "listName" | "lang">,
  asRead: readonly NewList[],
  added: readonly SkippedEntry[],
): NewList[] {
  return [...rowsByGroup(rows.filter((row) => !isBlank(row)))].flatMap(([name, own]): NewList | [] => {
    if (own.length === 0) return [];
    const { reading, doubts } = asRead.find((list) => (list.reading?.choices.group ?? "") === name) ?? {};
    const left = reading && withoutSkipped(reading, added);
    return { rows: own, listName: name || listName, lang, reading: left, doubts, isCorrected: true };
  });
}

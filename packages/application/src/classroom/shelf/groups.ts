// A word has one row in the editor, however many groups it is in. A saved file has a line for it in each.
import { languageFor } from "@wordgames/core/words";
import type { ListFileRow } from "../../list-file.ts";
import type { Row, RowGroup } from "./list.ts";
import { playedForms, rowOfEachWord } from "./rows.ts";
import { splitSpellings } from "./spellings.ts";

/** The rows, each with the groups that it has in the file that they were read from. */
export function withGroups(rows: readonly Row[], fileRows: readonly ListFileRow[], lang: string): Row[] {
  const [language, rowOfWord] = [languageFor(lang), rowOfEachWord(rows, lang)];
  const groupsOfRow = new Map<Row, RowGroup[]>();
  for (const [place, { forms, clue, sentence, group: name }] of fileRows.entries()) {
    for (const row of playedForms(forms, language).flatMap((word) => rowOfWord.get(word) ?? [])) {
      const groups = groupsOfRow.get(row) ?? [];
      if (groups.some((group) => group.name === name)) continue;
      const own = {
        ...(clue && clue !== row.clue && { clue }),
        ...(sentence && sentence !== row.sentence && { sentence }),
      };
      groupsOfRow.set(row, [...groups, { name, place, ...own }]);
    }
  }
  return rows.map((row) => ({ ...row, groups: groupsOfRow.get(row) }));
}

/** The group that every row with a group is in, if there is one. Among several, none is guessed. */
function onlyGroupOf(rows: readonly Row[]): string {
  const [only = "", ...others] = new Set(rows.flatMap(({ groups = [] }) => groups.map(({ name }) => name)));
  return others.length === 0 ? only : "";
}

/** The lines to save, in the order of the file. A row that she added follows the row above it. */
export function fileRowsOf(rows: readonly Row[]): ListFileRow[] {
  const usualGroup = onlyGroupOf(rows);
  const lines: (readonly [place: number, line: ListFileRow])[] = [];
  let rowPlace = 0;
  for (const { word, clue, sentence, groups } of rows) {
    if ((word + clue + sentence).trim() === "") continue;
    // No row may come before the one above it, or the table would open in another order.
    rowPlace = Math.max(rowPlace, groups?.[0]?.place ?? 0);
    for (const group of groups ?? [{ name: usualGroup, place: rowPlace }]) {
      // A clue that she deleted would come back from another group, so it goes from them all.
      const texts = {
        clue: clue.trim() && (group.clue ?? clue),
        sentence: sentence.trim() && (group.sentence ?? sentence),
      };
      lines.push([Math.max(rowPlace, group.place), { forms: splitSpellings(word), ...texts, group: group.name }]);
    }
  }
  return lines.sort(([a], [b]) => a - b).map(([, line]) => line);
}

// A word has one row in the editor, however many groups it is in. A saved file has a line for it in each.
import { languageFor } from "@wordgames/core/words";
import type { ListFileRow } from "../../list-file.ts";
import type { ListContents, Row, RowGroup } from "./list.ts";
import { isBlank, playedForms, rowOfEachWord } from "./rows.ts";
import { joinSpellings, splitSpellings } from "./spellings.ts";

/** The rows, each with the groups that it has in the file that they were read from. */
export function withGroups(rows: readonly Row[], fileRows: readonly ListFileRow[], lang: string): Row[] {
  const [language, rowOfWord] = [languageFor(lang), rowOfEachWord(rows, lang)];
  const groupsOfRow = new Map<Row, RowGroup[]>();
  for (const [place, { forms, clue, sentence, group: name }] of fileRows.entries()) {
    const asWritten = (form: string) => forms.find((own) => language.lower(own) === language.lower(form)) ?? form;
    for (const row of playedForms(forms, language).flatMap((word) => rowOfWord.get(word) ?? [])) {
      const groups = groupsOfRow.get(row) ?? [];
      if (groups.some((group) => group.name === name)) continue;
      const word = joinSpellings(splitSpellings(row.word).map(asWritten));
      const own = {
        ...(word !== row.word && { word }),
        ...(clue && clue !== row.clue && { clue }),
        ...(sentence && sentence !== row.sentence && { sentence }),
      };
      groupsOfRow.set(row, [
        ...groups,
        { name, place, ...(Object.keys(own).length > 0 && { readAs: row.word }), ...own },
      ]);
    }
  }
  return rows.map((row) => ({ ...row, groups: groupsOfRow.get(row) }));
}

/** Other capitals, or a spelling more or less, do not make another word. */
function isSameWord(one: string, other: string): boolean {
  const formsOf = (word: string) => splitSpellings(word.trim().toLowerCase());
  return formsOf(one).some((form) => formsOf(other).includes(form));
}

/** The row as one of its groups has it. */
export function rowIn(row: Row, { readAs = row.word, ...own }: RowGroup): Row {
  if (!isSameWord(row.word, readAs)) return row;
  return {
    ...row,
    word: (row.word.trim() === readAs && own.word) || row.word,
    // A clue that she deleted would come back from another group, so it goes from them all.
    clue: row.clue.trim() && (own.clue ?? row.clue),
    sentence: row.sentence.trim() && (own.sentence ?? row.sentence),
  };
}

type NamedList = Pick<ListContents, "listName" | "nameOfWhole">;

/** A list takes the name of the group that she chooses, and gives it back with the group, unless she has renamed it. */
export function namesForGroup(
  list: NamedList,
  before: string | undefined,
  group: string | undefined,
): Partial<NamedList> {
  if (group === before) return {};
  const name = list.listName === before ? (list.nameOfWhole ?? "") : list.listName;
  return group === undefined ? { listName: name, nameOfWhole: undefined } : { listName: group, nameOfWhole: name };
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
  for (const row of rows) {
    if (isBlank(row)) continue;
    const { groups } = row;
    // No row may come before the one above it, or the table would open in another order.
    rowPlace = Math.max(rowPlace, groups?.[0]?.place ?? 0);
    for (const group of groups ?? [{ name: usualGroup, place: rowPlace }]) {
      const { word, clue, sentence } = rowIn(row, group);
      lines.push([Math.max(rowPlace, group.place), { forms: splitSpellings(word), clue, sentence, group: group.name }]);
    }
  }
  return lines.sort(([a], [b]) => a - b).map(([, line]) => line);
}

// Earlier releases kept no groups in a list's rows. Reading its source again tells what they were.
import type { ListContents, Row } from "./list.ts";

/** Those releases kept no doubts either, which tells their lists from one whose grouped rows she has removed. */
export function lacksGroups({ rows, reading, doubts }: Pick<ListContents, "rows" | "reading" | "doubts">): boolean {
  return doubts === undefined && Boolean(reading?.groups.length) && !rows.some(({ groups }) => groups);
}

const keyOf = ({ word }: Row): string => word.trim().toLowerCase();

/** Her rows, each in the groups of the row that it was read as. One whose word she changed is known by its clue or place. */
export function withGroupsOf(rows: readonly Row[], asRead: readonly Row[]): Row[] {
  const [rowOfWord, kept] = [new Map(asRead.map((row) => [keyOf(row), row])), new Set(rows.map(keyOf))];
  let gone = asRead.filter((row) => !kept.has(keyOf(row)));
  let next = asRead[0];
  return rows.map((row) => {
    const original =
      rowOfWord.get(keyOf(row)) ??
      gone.find(({ clue }) => clue !== "" && clue === row.clue) ??
      gone.find((other) => other === next);
    if (original === undefined) return row;
    gone = gone.filter((other) => other !== original);
    next = asRead[asRead.indexOf(original) + 1];
    return { ...row, groups: original.groups };
  });
}

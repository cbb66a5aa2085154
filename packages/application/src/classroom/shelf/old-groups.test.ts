import { expect, test } from "vitest";
import { lacksGroups, withGroupsOf } from "./old-groups.ts";

const rowsOf = (text: string) =>
  text.split(" ").map((line, id) => {
    const [word, clue = "", name] = line.split(",");
    return { id, word, clue, sentence: "", groups: name && [{ name, place: id }] };
  });
const asRead = rowsOf("otter,floats,A vole,,A Mars,red,B comet,,C");

test.each([
  ["a clue changed", "otter,dives vole Mars,red comet", "A A B C"],
  ["a word changed", "otter,floats mole Mars,red star", "A A B C"],
  ["a row removed before a changed word", "otter,floats Venus,red comet", "A B C"],
  ["a row added", "otter,floats vole Mars,red comet mink", "A A B C -"],
])("rows find their groups with %s", (_, typed, expected) => {
  const rows = withGroupsOf(rowsOf(typed), asRead);
  expect(rows.map(({ groups }) => groups?.[0].name ?? "-").join(" ")).toBe(expected);
  expect(rows.map((row) => ({ ...row, groups: undefined }))).toEqual(rowsOf(typed));
});

test("only a list from an earlier release lacks its groups", () => {
  const old = { rows: rowsOf("mink"), reading: { groups: ["A"] } };
  const others = [{ doubts: [] }, { rows: asRead }, { reading: { groups: [] } }].map((part) => ({ ...old, ...part }));
  expect([old, ...others].map(lacksGroups)).toEqual([true, false, false, false]);
});

import { expect, test } from "vitest";
import { fileRowsOf, withGroups } from "./groups.ts";
import { withRow } from "./list.ts";

const FILE = ["otter,floats,A", "vole,digs,A", "vole,digs,B", "otter,swims,B", "heron,waits,C"];
const fileRows = FILE.map((line) => line.split(",")).map(([word, clue, group]) => ({
  forms: [word],
  clue,
  sentence: "",
  group,
}));
const typed = [
  ["otter", "floats"],
  ["vole", "digs"],
  ["heron", "waits"],
].map(([word, clue], id) => ({ id, word, clue, sentence: "" }));
const rows = withGroups(typed, fileRows, "en");
const lines = (rows) => fileRowsOf(rows).map(({ forms, clue, group }) => [forms.join("|"), clue, group].join());
const corrected = (at: number, change: object) => lines(rows.with(at, { ...rows[at], ...change }));

test("rows that she has not touched give the lines of the file", () => {
  expect(lines(rows)).toEqual(FILE);
});

test("a correction holds in every group, but a group keeps a clue of its own", () => {
  expect(corrected(1, { word: "mole/moal", clue: "tunnels" }).slice(1, 3)).toEqual([
    "mole|moal,tunnels,A",
    "mole|moal,tunnels,B",
  ]);
  expect(corrected(0, { clue: "dives" })).toEqual(FILE.with(0, "otter,dives,A"));
});

test("a deleted clue and a removed row go from every group", () => {
  expect(corrected(0, { clue: "" })).toEqual(FILE.with(0, "otter,,A").with(3, "otter,,B"));
  expect(lines(rows.slice(1))).toEqual(["vole,digs,A", "vole,digs,B", "heron,waits,C"]);
});

test("a row that she adds joins the list's only group, and none of several. An empty one is not saved", () => {
  expect(lines(withRow(withRow(rows.slice(2), "mink")))).toEqual(["heron,waits,C", "mink,,C"]);
  expect(lines(withRow(rows, "mink"))).toEqual([...FILE, "mink,,"]);
});

import { expect, test } from "vitest";
import { fileRowsOf, namesForGroup, withGroups } from "./groups.ts";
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

test.each([
  ["Turkey", ["Turkey,a country,We flew there.", "turkey,a bird,A turkey gobbles."]],
  ["TURKEY/Türkiye", ["TURKEY|Türkiye,a country,We flew there.", "TURKEY|Türkiye,a bird,A turkey gobbles."]],
  ["Italy", ["Italy,a country,We flew there.", "Italy,a country,We flew there."]],
])("what a group has of its own stays with its word, when the row says %s", (word, expected) => {
  const sentence = "We flew there.";
  const file = [
    { forms: ["Turkey"], clue: "a country", sentence, group: "A" },
    { forms: ["turkey"], clue: "a bird", sentence: "A turkey gobbles.", group: "B" },
  ];
  const [row] = withGroups([{ id: 0, word: "Turkey", clue: "a country", sentence }], file, "en");
  const saved = fileRowsOf([{ ...row, word }]).map((line) => [line.forms.join("|"), line.clue, line.sentence].join());
  expect(saved).toEqual(expected);
});

test("a list has a group's name only while it is that group, and a name that she gives it stays", () => {
  const second = namesForGroup({ listName: "Autumn" }, undefined, "week 2");
  const third = namesForGroup(second, "week 2", "week 3");
  expect([second.listName, third.listName]).toEqual(["week 2", "week 3"]);
  expect(namesForGroup(third, "week 3", undefined).listName).toBe("Autumn");
  expect(namesForGroup({ ...third, listName: "Hard" }, "week 3", undefined).listName).toBe("Hard");
  expect(namesForGroup({ ...third, listName: "Hard" }, "week 3", "week 3")).toEqual({});
});

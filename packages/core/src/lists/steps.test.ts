// The steps of reading plain text, one by one.
import { expect, test } from "vitest";
import { rolesOf } from "./block-roles.ts";
import { blocksOf } from "./blocks.ts";
import { findSyntax, shapeOf } from "./line-shape.ts";
import { listLines } from "./list-line.ts";
import { findPattern } from "./pattern.ts";
import { chooseSeparator, splitAt } from "./separator.ts";

const linesOf = (text) => [...listLines(text)];
const patternOf = (text) => findPattern(linesOf(text), false);
const blocksIn = (text) => [...blocksOf(listLines(text), patternOf(text))];

test("a line loses its formatting, and keeps a note of it", () => {
  expect(linesOf("## Birds\n\n  2. **heron** # tall\n**Fish**")).toMatchObject([
    { number: 1, text: "Birds", hashes: 2 },
    { number: 3, text: "2. heron", marker: "2. ", indent: 2, gap: "blank", bold: false },
    { number: 4, text: "Fish", gap: "none", bold: true },
  ]);
});

test.each([
  [["otter <> loutre", "vole <> campagnol"], "loutre"],
  [["otter 水獭", "vole 田鼠"], "水獭"],
  [["shy [ʃaɪ] a. tímido", "mend [mend] vt. reparar"], "a. tímido"],
  [["otter <> loutre", "vole", "heron", "newt"], undefined],
])("the separator that %j has in common gives the clue %j", (texts, clue) => {
  expect(splitAt(chooseSeparator(texts, false), texts[0])?.[1]).toBe(clue);
});

test.each([
  ["water vole", "short"],
  ["otter, water vole, heron", "row"],
  ["otter - floats", "pair"],
  ["a sleek swimmer of our rivers", "long"],
  ["The otter swam, and we watched.", "sentence"],
])("%j has the shape %s", (text, shape) => {
  const [line] = linesOf(text);
  expect(shapeOf(line, findSyntax([line])).shape).toBe(shape);
});

test.each([
  ["otter: floats\nFrench: loutre\nvole: digs\nFrench: campagnol\neel: long\nfrench: anguille", ["french"]],
  ["Q: What floats?\nA: otter\nQ: What digs?\nA: vole", ["q", "a"]],
  ["bank: of a river\nbank: for money\nbank: to tilt\notter: floats", []],
  ["run - hurry\nset - put\nrun - manage\nset - a group\nrun - a trip\nset - ready", []],
])("the labels of %j are %j", (text, labels) => {
  expect(findSyntax(linesOf(text)).labels).toEqual(labels);
});

test.each([
  ["otter - floats\n> An otter swam.\n> So did another.\nvole - digs", [2, 0]],
  ["otter\n: it floats\n\nvole\n: it digs", [1, 1]],
  ["- Birds\n  - heron\n  - wren", [0, 0, 0]],
  ["Spellings - animals\n  1. otter\n  2. vole", [0, 0, 0]],
])("the blocks of %j have %j lines under them", (text, sizes) => {
  expect(blocksIn(text).map(({ under }) => under.length)).toEqual(sizes);
});

test.each([
  ["Animals\n1. otter - floats\n2. vole - digs", { marked: true, clued: true, below: undefined }],
  ["otter\nit floats on its back\nvole\nit digs in the bank", { below: "clue", bare: false }],
  ["otter: floats\nThe otter swam.\nvole: digs\nA vole hid.", { below: "example", clued: true }],
  ["Otter 12\nVole 3", { counted: true, capitalised: true }],
  ["otter heron\nvole", { bare: true }],
])("the pattern of %j is %j", (text, pattern) => {
  expect(patternOf(text)).toMatchObject(pattern);
});

test("each block is an entry, a heading or an exception", () => {
  const text = "Name: ____\nBirds\nThese are the birds that we saw by the\nriver\n\n1. heron\n2. wren\nTotal: 2";
  const roles = [...rolesOf(blocksIn(text), patternOf(text))].map(([, role]) => role.name ?? role);
  expect(roles).toEqual(["title", "Birds", "sentence", "entry", "entry", "title"]);
});

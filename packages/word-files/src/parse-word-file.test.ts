import { expect, test } from "vitest";
import { parseWordFile } from "./parse-word-file.ts";

const PAIRS = Buffer.from("Week 1\notter,loutre\nheron,héron\nWeek 2\nvole,campagnol\nnewt,triton");

test("the result is plain data, with nothing of what only the apps use", async () => {
  const file = await parseWordFile(Buffer.from("word,clue\notter,Floats"), "a.csv");
  expect(structuredClone(file)).toEqual({
    words: ["otter"],
    clues: new Map([["otter", "Floats"]]),
    skipped: [],
    notes: [],
    doubts: [],
    lang: "en",
    format: "CSV",
    encoding: "UTF-8",
  });
});

test("columns and groups can be chosen by number", async () => {
  const { clues } = await parseWordFile(PAIRS, "a.csv", { wordColumn: 2, clueColumn: 1, group: 2 });
  expect(Object.fromEntries(clues)).toEqual({ campagnol: "vole", triton: "newt" });
});

test("a choice that the file lacks is an error that lists what it has", async () => {
  await expect(parseWordFile(PAIRS, "a.csv", { group: 7 })).rejects.toMatchObject({
    code: "bad-choice",
    message: 'The file "a.csv" has no group "7". It has "Week 1" and "Week 2".',
  });
});

test("a note names no flag", async () => {
  const { notes } = await parseWordFile(PAIRS, "a.csv");
  expect(notes).toEqual(["4 words with clues, from the first column, in 2 groups."]);
});

test.each([
  ["otter", "a.txt"],
  [new ArrayBuffer(4), "a.txt"],
  [PAIRS, { lang: "fr" }],
])("arguments of the wrong type are a TypeError that says what to give (%#)", async (bytes, name) => {
  await expect(parseWordFile(bytes, name)).rejects.toThrow(/bytes as a Uint8Array, and then its name/);
});

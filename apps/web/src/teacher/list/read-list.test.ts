import { listFileOf } from "@wordgames/application/list-file";
import { expect, test } from "vitest";
import { readGroups, readList } from "./read-list.ts";

test.each([
  [undefined, "Windows-1252", "èlovìk"],
  ["cs", "Windows-1250", "člověk"],
])("with the language %s, the reading says that %s was assumed", async (lang, encoding, word) => {
  const { reading, list } = await readList(Buffer.from("èlovìk", "latin1"), "a.txt", { lang }, { usualLang: "en" });
  expect(reading.notes).toEqual([expect.stringContaining(`read as ${encoding}`)]);
  expect(list.rows[0].word).toBe(word);
});

const IN_FRENCH = { usualLang: "fr", uiLang: "en" };
const typed = (rows) => rows.map(({ word, clue, sentence }) => [word, clue, sentence]);

test.each([
  ["en", [["otter", "", ""]]],
  [
    "en",
    [
      ["word", "term", ""],
      ["clue", "word", ""],
    ],
  ],
  [
    "en-GB",
    [
      ["grey/gray", 'dull, "ashen"; drab', "The sky is ___."],
      ["ice cream / icecream", "", ""],
      ["February", "2", ""],
    ],
  ],
  [
    "de",
    [
      ["der Bär", "", "Der Bär schläft."],
      ["Straße", "", "Die Straße ist lang."],
    ],
  ],
  [
    "fi",
    [
      ["pöytä", "=1+1", "@pöytä on tässä."],
      ["talo", "-ing;=2, +3", ""],
      ["kissa", "'-ing' form", ""],
    ],
  ],
  [
    "es",
    [
      ["perro", "Hund", ""],
      ["gato", "Katze", ""],
      ["niño", "# 1: a <b>child</b>", ""],
    ],
  ],
])("a saved list in %s reads back the same, and holds no formula: %j", async (lang, cells) => {
  const rows = cells.map(([word, clue, sentence]) => ({ forms: [word], clue, sentence, group: "" }));
  for (const locale of ["en-GB", "de-DE"]) {
    const text = listFileOf(rows, lang, locale);
    const { list, reading } = await readList(Buffer.from(text), "Week 1.csv", {}, IN_FRENCH);
    expect([list.lang, typed(list.rows), reading.skippedCount]).toEqual([lang, cells, 0]);
    expect(text).not.toMatch(/(^|[;,])[\s"]*[=+@-]/m);
  }
});

test("each week has its own clue for a word that they share, and words outside the weeks are kept", async () => {
  const bytes = Buffer.from("word,clue,week\notter,floats,1\nvole,digs,1\notter,swims,2\nh2o,water,2\nheron,waits,");
  const { reading } = await readList(bytes, "Autumn.csv", {}, IN_FRENCH);
  const lists = await readGroups(bytes, { reading, listName: "Autumn" }, IN_FRENCH);
  expect(lists.map(({ listName, rows, reading }) => [listName, typed(rows).join(" "), reading?.skippedCount])).toEqual([
    ["Autumn", "heron,waits,", undefined],
    ["week 1", "otter,floats, vole,digs,", 0],
    ["week 2", "otter,swims,", 1],
  ]);
});

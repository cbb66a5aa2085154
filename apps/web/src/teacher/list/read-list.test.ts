import { openDoubts } from "@wordgames/application/classroom/shelf/doubts";
import { fileRowsOf } from "@wordgames/application/classroom/shelf/groups";
import { withRow } from "@wordgames/application/classroom/shelf/list";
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
  const rows = fileRowsOf(cells.map(([word, clue, sentence], id) => ({ id, word, clue, sentence })));
  for (const locale of ["en-GB", "de-DE"]) {
    const text = listFileOf(rows, lang, locale);
    const { list, reading } = await readList(Buffer.from(text), "Week 1.csv", {}, IN_FRENCH);
    expect([list.lang, typed(list.rows), reading.skippedCount, list.doubts]).toEqual([lang, cells, 0, []]);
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

const read = (text: string, choices = {}) => readList(Buffer.from(text), "Autumn.csv", choices, IN_FRENCH);
const WEEKS = "word,clue,week\nOtter,floats,1\ngrey/gray,dull,1\nOtter,swims,2\nvole,,3\nVenus,shines,3\nstoat,hunts,";
const saved = (rows) => listFileOf(fileRowsOf(rows), "en", "en-GB");
const savedLines = (rows) => saved(rows).trim().split(/\r?\n/).slice(2);

test("a doubted list with groups is saved as it was read, and opens the same with no doubts", async () => {
  const { list, reading } = await read(WEEKS);
  expect(openDoubts(list).map(({ rows }) => typed(rows))).toEqual([[["vole", "", ""]]]);
  expect(savedLines(list.rows)).toEqual([
    "Otter,floats,week 1",
    "grey / gray,dull,week 1",
    "Otter,swims,week 2",
    "vole,,week 3",
    "Venus,shines,week 3",
    "stoat,hunts,",
  ]);
  const again = await read(saved(list.rows));
  expect([again.list, again.reading.groups]).toEqual([{ rows: list.rows, lang: "en", doubts: [] }, reading.groups]);
});

test("when a file is split, a doubt goes only to the week that it concerns", async () => {
  const { reading } = await read(WEEKS);
  const lists = await readGroups(Buffer.from(WEEKS), { reading, listName: "Autumn" }, IN_FRENCH);
  expect(lists.filter((list) => openDoubts(list).length > 0).map(({ listName }) => listName)).toEqual(["week 3"]);
  expect(savedLines(withRow(lists[2].rows, "mink"))).toEqual(["Otter,swims,week 2", "mink,,week 2"]);
});

test("a word outside the weeks keeps its doubt when the file is split", async () => {
  const text = "word,clue,week\notter,floats,1\nvole,digs,1\nheron,waits,2\nstoat,,";
  const { reading } = await read(text);
  const [outside] = await readGroups(Buffer.from(text), { reading, listName: "Autumn" }, IN_FRENCH);
  expect(openDoubts(outside).map(({ rows }) => typed(rows))).toEqual([[["stoat", "", ""]]]);
});

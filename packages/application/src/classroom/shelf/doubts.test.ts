import { checkWord, languageFor } from "@wordgames/core/words";
import * as v from "valibot";
import { expect, test } from "vitest";
import { doubtsAbout, openDoubts, reasonsByRow, staysAccepted } from "./doubts.ts";
import { LIST_CONTENTS } from "./list.ts";

const rows = ["Otter", "grey/gray", "vole"].map((word, id) => ({ id, word, clue: "", sentence: "" }));
const raised = [
  { reason: "two rows", words: ["otter", "gray"] },
  { reason: "one row", words: ["otter"] },
  { reason: "another week", words: ["heron"] },
  { reason: "the file", words: [] },
];
const doubts = doubtsAbout(rows, { doubts: raised, skipped: [], lang: "en" });
const left = (list) => openDoubts({ doubts, ...list }).map(({ reason, rows }) => [reason, ...rows.map(({ id }) => id)]);

test("a doubt finds its rows whatever their capitals and spellings, and one about other words is left out", () => {
  expect(left({ rows })).toEqual([["two rows", 0, 1], ["one row", 0], ["the file"]]);
  expect([...reasonsByRow(openDoubts({ rows, doubts }))]).toEqual([
    [0, ["two rows", "one row"]],
    [1, ["two rows"]],
  ]);
});

test("a doubt lasts until all its rows are corrected or removed, and a space is no correction", () => {
  expect(left({ rows: rows.with(0, { ...rows[0], clue: "floats" }) })).toEqual([["two rows", 1], ["the file"]]);
  expect(left({ rows: rows.slice(2) })).toEqual([["the file"]]);
  expect(left({ rows: rows.with(0, { ...rows[0], word: "Otter " }) })).toEqual(left({ rows }));
});

test("only a doubt about skipped entries goes when she has added them all", () => {
  const entry = { line: 2, text: "h2o", reason: "skipped" };
  const both = doubtsAbout(rows, {
    doubts: [{ ...entry, lines: [2], words: [] }, raised[3]],
    skipped: [entry],
    lang: "en",
  });
  expect(left({ rows, doubts: both, reading: { skippedCount: 1, skipped: [entry] } })).toEqual([
    ["skipped"],
    ["the file"],
  ]);
  expect(left({ rows, doubts: both, reading: { skippedCount: 0, skipped: [] } })).toEqual([["the file"]]);
});

test("a doubt about unplayable words waits for each of them, and for no title", () => {
  const lost = (line, text) => ({ line, text, reason: checkWord(text, languageFor("en")).reason });
  const title = (line) => ({ line, text: "Unit 3", reason: "it is a title" });
  const skipped = [title(1), lost(2, "CO2"), title(3), lost(4, "a+b")];
  const doubts = doubtsAbout(rows, { doubts: [{ ...skipped[1], lines: [2, 4], words: [] }], skipped, lang: "en" });
  const open = (skipped, skippedCount = skipped.length) => left({ rows, doubts, reading: { skipped, skippedCount } });
  expect(open(skipped.toSpliced(1, 1))).toHaveLength(1);
  expect(open([title(1), title(3)])).toEqual([]);
  expect(open([title(1)], 20)).toHaveLength(1);
});

test("accepting a list settles every doubt, also in a reading that raises the same again", () => {
  const list = v.parse(LIST_CONTENTS, JSON.parse(JSON.stringify({ rows, doubts, isAccepted: true })));
  expect([left(list), staysAccepted(list, doubts), staysAccepted(list, doubts.slice(1))]).toEqual([[], true, false]);
});

test.each([{}, { doubts: "damaged", isAccepted: 3 }])("a list that was stored with %j keeps its rows", (stored) => {
  const list = v.parse(LIST_CONTENTS, { rows, ...stored });
  expect([list.rows, openDoubts(list)]).toEqual([rows, []]);
});

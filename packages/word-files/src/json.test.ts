import { expect, test } from "vitest";
import { entries, read } from "./fixtures/samples.ts";

const CLUED = ["otter=It floats", "water vole"];

test.each([
  [
    ["Otter", "water vole", ""],
    ["otter", "water vole"],
  ],
  [[{ word: "otter", clue: "It floats" }, { word: "water vole" }], CLUED],
  [
    [
      { id: 1, Definition: "It floats", Term: "otter" },
      { Term: "water vole", Definition: null },
    ],
    CLUED,
  ],
  [[{ Wort: "otter", Hinweis: "It floats" }, "water vole"], CLUED],
  [
    [
      { Word: "otter", hint: "It floats" },
      { word: "vole", clue: "It digs" },
    ],
    ["otter=It floats", "vole=It digs"],
  ],
  [
    [{ animal: "otter" }, { animal: "vole" }],
    ["otter", "vole"],
  ],
  [[["otter", "It floats"], ["water vole"]], CLUED],
  [[["word", "clue"], ["otter", "It floats"], ["water vole"]], CLUED],
  [{ otter: "It floats", "water vole": 1 }, CLUED],
  [{ otter: { level: 1, hint: "It floats" }, "water vole": {} }, CLUED],
  [{ otter: ["It floats", "It dives"], "water vole": [] }, CLUED],
  [{ words: "What we say", word: "One of them" }, ["words=What we say", "word=One of them"]],
  [{ title: "River", words: [{ word: "otter", clue: "It floats" }, "water vole"], tags: ["wet"] }, CLUED],
  [{ title: "River", words: { otter: "It floats", "water vole": null } }, CLUED],
  [{ words: ["water vole", "grey heron"] }, ["water vole", "grey heron"]],
  [{ animals: ["otter", "vole"] }, ["otter", "vole"]],
  [{ 'a"]': 1, otter: 'Says "}," \\' }, ['otter=Says "}," \\']],
])("%j gives its entries, however it is indented", async (value, expected) => {
  expect(await entries("list.json", JSON.stringify(value))).toEqual(expected);
  expect(await entries("list.json", JSON.stringify(value, null, 2))).toEqual(expected);
});

test("a key is only a word, whatever it means to JavaScript", async () => {
  const file = await read("list.json", '{"__proto__":{"clue":"x"},"constructor":1,"toString":2}');
  expect(file).toMatchObject({ words: ["constructor", "tostring"], skipped: [{ text: "__proto__" }] });
});

test("skipped entries have their lines", async () => {
  const { skipped } = await read("list.json", '\r\n[\r\n"otter",\r\n7, null,\r\n\r\n"b4",\n{}\n]');
  expect(skipped.map(({ line, text, reason }) => [line, text, reason])).toEqual([
    [4, "7", "it is not text"],
    [4, "null", "it is not text"],
    [6, "b4", "it holds a digit"],
    [7, "{}", "its word is missing"],
  ]);
});

test("a wrapper may declare the language", async () => {
  expect(await read("list.json", '{"lang":"tr","words":["ILIK"]}')).toMatchObject({ lang: "tr", words: ["ılık"] });
});

test.each([
  ['["otter", "he', /not valid JSON: it ends before/],
  ['[\n"otter",\n]', /not valid JSON: line 2 has a comma after the last item/],
  ['// river\n["otter"]', /not valid JSON: line 1 is a comment/],
  ['[\n"otter"\n"heron"]', /not valid JSON: there is a mistake on line 3/],
  ["[“otter”]", /not valid JSON.*straight double quotes/],
  ["null", /not a list of words/],
  ["[]", /has no words/],
  ['{"birds":["heron"],"fish":["pike"]}', /ambiguous: it has lists under "birds" and "fish"/],
  ['[{"en":"otter","fr":"loutre"}]', /ambiguous: "en" and "fr"/],
  ["[".repeat(100_000), /nested more than 32 levels/],
])("JSON is refused with its cause (%#)", async (text, message) => {
  await expect(read("list.json", text)).rejects.toThrow(message);
});

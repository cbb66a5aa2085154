import { expect, test } from "vitest";
import { entries, groups, read } from "../fixtures/samples.ts";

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
  [{ words: ["otter", "water vole"], hints: ["It floats", ""] }, CLUED],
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
    [6, "b4", "it has a digit in it"],
    [7, "{}", "its word is missing"],
  ]);
});

test("a list beside the words is not passed over in silence", async () => {
  expect(await read("list.json", '{"words":["otter"],\n"spare":["vole"]}')).toMatchObject({
    words: ["otter"],
    skipped: [{ line: 2, text: "spare" }],
  });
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
  ['[\n"it\\\'s"]', /not valid JSON: there is a mistake on line 2/],
  ["null", /not a list of words/],
  ["[]", /has no words/],
  ['{"word":"otter"}\n{"word":"heron"}\n{"word" "vole"}', /not valid JSON: there is a mistake on line 3/],
  ["[".repeat(100_000), /nested more than 32 levels/],
])("JSON is refused with its cause (%#)", async (text, message) => {
  await expect(read("list.json", text)).rejects.toThrow(message);
});

const RIVER = { birds: ["heron", "grey wagtail"], fish: ["pike"] };

test.each([
  [RIVER, RIVER],
  [{ title: "River", version: 2, ...RIVER }, RIVER],
  [{ lang: "en", categories: RIVER }, RIVER],
  [{ words: RIVER }, RIVER],
  [{ description: "Wet", topics: Object.entries(RIVER).map(([kind, species]) => ({ kind, species })) }, RIVER],
  [
    [
      { week: 1, species: ["heron"] },
      { week: 2, species: [] },
    ],
    { "week 1": ["heron"] },
  ],
  [{ films: ["Star Wars", "Toy Story"] }, { films: ["star wars", "toy story"] }],
  [{ birds: { heron: "Tall", "grey wagtail": "Bobs about" }, fish: { pike: "Bites" } }, RIVER],
  [{ birds: { colour: "#00f", words: RIVER.birds }, fish: { colour: "#0f0", words: RIVER.fish } }, RIVER],
  [{ birds: RIVER.birds.map((word) => ({ word, hint: "Flies" })), fish: [{ word: "pike", hint: "Bites" }] }, RIVER],
  [Object.entries(RIVER).map(([category, words]) => ({ category, words })), RIVER],
  [{ topics: Object.entries(RIVER).map(([name, animals], id) => ({ id, name, animals })) }, RIVER],
  [Object.entries(RIVER).flatMap(([category, words]) => words.map((word) => ({ word, category }))), RIVER],
  [
    [
      { week: 1, words: ["heron"] },
      { week: 2, words: ["pike", "heron"] },
    ],
    { "week 1": ["heron"], "week 2": ["pike", "heron"] },
  ],
  [
    { easy: { birds: ["wren"], fish: ["eel"] }, hard: { birds: ["ptarmigan"] } },
    { "easy / birds": ["wren"], "easy / fish": ["eel"], "hard / birds": ["ptarmigan"] },
  ],
  [{ terms: [{ title: "Autumn", weeks: [{ week: 1, words: ["wren"] }] }] }, { "Autumn / week 1": ["wren"] }],
  [
    { animals: ["wren"], items: ["net"] },
    { animals: ["wren"], items: ["net"] },
  ],
])("%j plays every group", async (value, expected) => {
  const text = JSON.stringify(value, null, 1);
  expect(await groups("list.json", text)).toEqual(expected);
  expect(await read("list.json", text)).toMatchObject({
    words: [...new Set(Object.values(expected).flat())],
    skipped: [],
  });
});

test.each([
  [[{ word: "otter", synonyms: ["lutra", "tarka"], meanings: [{ definition: "It floats" }] }], ["otter=It floats"]],
  [{ otter: { meaning: "It floats", synonyms: ["lutra", "tarka"] } }, ["otter=It floats"]],
  [{ otter: { fr: "loutre" }, heron: { fr: "héron" } }, ["otter=loutre", "heron=héron"]],
  [{ twelve: 12, forty: 40 }, ["twelve=12", "forty=40"]],
  [[{ term: "otter", clue: "It floats", similar: ["mink", "stoat"] }], ["otter=It floats"]],
  [{ 7: { word: "otter", hint: "It floats" } }, ["otter=It floats"]],
  [{ word: "otter", hint: "It floats" }, ["otter=It floats"]],
  [[{ front: "Igel", back: "hedgehog" }], ["igel=hedgehog"]],
])("in %j, what is known of a word is no group", async (value, expected) => {
  expect(await entries("list.json", JSON.stringify(value))).toEqual(expected);
});

test("JSON Lines gives its records, with their lines", async () => {
  const text = '{"word":"otter","clue":"It floats"}\r\n\r\n{"word":"b4"}\r\n{"word":"water vole"}\r\n';
  expect(await entries("list.txt", text)).toEqual(CLUED);
  expect(await read("list.txt", text)).toMatchObject({ format: "JSON Lines", skipped: [{ line: 3 }] });
});

test.each([
  "export const WORDS = [{ word: 'otter', hint: `It floats` }, { word: \"water vole\", },];",
  "// const words = ['old'];\nconst sizes = ['big'];\nlet wordList: Entry[] = [ /* wet */ ['otter', 'It floats'], ['water vole']]",
  "module.exports = {\n  otter: 'It \\u0066loats', // sleek\n  'water vole': null\n}",
  "export default [{ word: 'otter', hint: 'It floats' }, 'water vole'] as const;",
  "import random\n\n# The river\nWORDS = {'otter': 'It floats', 'water vole': None}\nprint(random.choice(WORDS))",
])("code gives its list, and is not run (%#)", async (text) => {
  for (const name of ["list.js", "list.txt"]) expect(await entries(name, text)).toEqual(CLUED);
});

test("several lists in code are groups", async () => {
  expect(await groups("a.js", "const birds = ['heron', 'grey wagtail'];\nconst fish = ['pike'];")).toEqual(RIVER);
});

test.each([
  ["a.js", "function add(one, other) {\n  return one + other;\n}"],
  ["a.js", "const words = ['otter', 'her"],
  ["a.txt", "import os\n\ndef main():\n    print(os.name, 'hello')\n"],
  ["a.py", "words = ('otter heron vole').split()"],
  ["a.kt", "package river\n\n// The animals that live there\nval animals = listOf(\n  otter\n)"],
  ["a.txt", "body { color: red }\na:hover { color: blue }"],
  ["a.txt", "<ul>\n<li>otter</li>\n<li>heron</li>\n</ul>"],
  ["a.js", `const events = ['click'];\n${"button.addEventListener(name, () => play());\n".repeat(9)}`],
])("code with no list is refused (%#)", async (name, text) => {
  await expect(read(name, text)).rejects.toThrow(/looks like program code.*Copy its words/);
});

test("Python's tuples are lists", async () => {
  expect(await entries("a.py", "WORDS = ('otter', 'heron')")).toEqual(["otter", "heron"]);
  expect(await entries("a.py", "WORDS = [('otter', 'It floats'), ('water vole', '')]")).toEqual(CLUED);
});

test.each([
  ["a.py", "WORDS = {\n  'otter',  # it's sleek\n  'heron',\n}"],
  ["A.java", 'class A {\n  String[] words = {"otter", "heron"};\n}'],
])("a list in braces is read from %s, though it is not JavaScript", async (name, text) => {
  expect(await entries(name, text)).toEqual(["otter", "heron"]);
});

test("a list named for its language is no program", async () => {
  expect(await entries("words.pl", "wydra (f.)\nczapla")).toEqual(["wydra", "czapla"]);
});

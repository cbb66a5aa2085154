import { expect, test } from "vitest";
import { usesWord } from "./example-sentence.ts";
import { parseWordList } from "./parse-word-list.ts";
import { entriesOf } from "./word-input.ts";

const read = (text) => entriesOf(parseWordList(text));

const RIVER = [
  { word: "otter", clue: "it floats on its back", sentence: "We saw an otter, and it saw us." },
  { word: "water vole", clue: "a digger", sentence: "Two water voles swam by." },
  { word: "heron", clue: "a tall grey bird", sentence: "Did the heron catch it?" },
];

/** In a form, # is the entry's number, % its word, ~ its clue and @ its sentence. */
const written = (form, entries = RIVER) =>
  entries
    .map(({ word, clue, sentence }, at) =>
      form
        .replace(/#(?=\.)/, at + 1)
        .replace("%", word)
        .replace("~", clue)
        .replace("@", sentence),
    )
    .join("\n");

test.each([
  "%: ~\n@",
  "% - ~\n    @",
  "% - ~\n\t@\n",
  "% = ~\n\n@\n",
  '% (~)\n"@"',
  "#. % - ~\n@",
  "#. **%** – ~\n   - *@*",
  "- %: ~\n- @",
  "**%** - ~\n> @\n",
  "%: ~\n  예문: @",
  "%: ~\nSentence: @",
  "%: ~\n  Example sentence: @",
  "%: ~\ne.g. @",
  "%: ~\nExample:\n@",
  "%\t~\n@",
  "%: ~\nBeispiel: @",
  "%: ~\nz. B. @",
  "% : ~\nPhrase\u00a0: @",
  "%: ~\nOración: @",
  "%: ~\nEj. @",
  "%: ~\n**Exemplo:** @",
  "% - ~ Sentence: @",
  "% - ~, e.g. @",
  "% - ~ (Example: @)",
  '#. %: ~ | Exemple : "@"',
  "%\n~\n@",
  "%\n~\n@\n",
  "%\n\n~\n\n@\n",
  "#. %\n~\n@",
  "#. %\n   ~\n   @",
  "**%**\n~\n*@*\n",
  "### %\n~\n@\n",
  "%:\n  ~\n  @",
  "%\nMeaning: ~\nSentence: @\n",
  "#. **%**\n   - **Definition:** ~\n   - **Example:** @",
])("%j gives each word its clue and its sentence", (form) => {
  expect(read(written(form))).toEqual(RIVER);
  const titled = `Spellings for 3 March\n\n${written(form)}`.replaceAll("\n", "\r\n");
  expect(read(titled)).toEqual(RIVER);
  expect(parseWordList(titled).skipped.map(({ line }) => line)).toEqual([1]);
});

test.each(["%: ~\n@", "%\n~\n@", "%\n~\n@\n", "% - ~ Example: @", "#. % - ~\n   @"])("%j may have gaps", (form) => {
  const sentences = ["The ___ dived.", "___ is its name.", "There stood a ___."];
  const gapped = RIVER.map((entry, at) => ({ ...entry, sentence: sentences[at] }));
  expect(read(`Wildlife 2\n${written(form, gapped)}`)).toEqual(gapped);
});

test.each(["%\n@", "#. %\n@\n", "%\nSentence: @", "- %\n  - e.g. @"])("%j gives sentences and no clues", (form) => {
  expect(read(written(form))).toEqual(RIVER.map(({ word, sentence }) => ({ word, sentence })));
});

test.each(["% - @", "#. %\n   @"])("in %j the sentence is the clue, and only that", (form) => {
  expect(read(written(form))).toEqual(RIVER.map(({ word, sentence }) => ({ word, clue: sentence })));
});

test.each(["% - Sentence: @", "% (e.g. @)"])("in %j the clue is the sentence too", (form) => {
  expect(read(written(form))).toEqual(RIVER.map(({ word, sentence }) => ({ word, clue: sentence, sentence })));
});

test.each(["%: ~\n@", "%\n~\n@", "%\n~\n@\n"])("in %j an entry may lack its sentence, or bend its word", (form) => {
  const go = { word: "go", clue: "Move away.", sentence: "She went home early." };
  const text = [
    written(form),
    written(form.replace("\n@", ""), [{ word: "eel", clue: "long fish" }]),
    written(form, [go]),
  ];
  expect(read(text.join("\n"))).toEqual([...RIVER, { word: "eel", clue: "long fish" }, go]);
});

test.each(["%: ~\n@", "%\n~\n@"])("%j keeps its groups", (form) => {
  const { groups } = parseWordList(
    `Week 1\n${written(form, RIVER.slice(0, 2))}\nWeek 2\n${written(form, RIVER.slice(2))}`,
  );
  expect(groups).toEqual([
    { name: "Week 1", words: ["otter", "water vole"] },
    { name: "Week 2", words: ["heron"] },
  ]);
});

test("a list of one entry may stand on three lines", () => {
  expect(read(written("%\n~\n@", [RIVER[0]]))).toEqual([RIVER[0]]);
});

test("an instruction after a blank line is not the last word's sentence", () => {
  const entries = read(`${written("%: ~\n@")}\neel: a long fish\n\nPractise every day.`);
  expect(entries).toEqual([...RIVER, { word: "eel", clue: "a long fish" }]);
});

test("a bold word in a sentence is no entry", () => {
  expect(read("otter - floats\nThe **otter** swam far away.\nvole - digs")).toEqual([
    { word: "otter", clue: "floats", sentence: "The otter swam far away." },
    { word: "vole", clue: "digs" },
  ]);
});

test("other details and a second sentence are listed as skipped", () => {
  const list = parseWordList(
    "1. otter - floats\n   - Kind: noun\n   - Example: An otter swam.\n   - Example: Otters eat fish.\n2. vole - digs",
  );
  expect([list.words, [...list.sentences]]).toEqual([["otter", "vole"], [["otter", "An otter swam."]]]);
  expect(list.skipped.map(({ line }) => line)).toEqual([2, 4]);
});

test.each([
  ["an entry that uses the word above", "otter - floats\nsea otter - An otter of the sea.", ["otter", "sea otter"]],
  ["a phrase that does", "otter - floats\nsea otter pup\nvole - digs", ["otter", "sea otter pup", "vole"]],
  ["a label as a word", "Noun: A naming word.\nSentence: Words that make sense.", ["noun", "sentence"]],
  [
    "one that uses the word above",
    "Clause: Words with a verb.\nSentence: One or more clauses.",
    ["clause", "sentence"],
  ],
  ["two of them", "noun: a name\nphrase: words with a noun\nsentence: a full thought", ["noun", "phrase", "sentence"]],
  ["labels as translations", "Wort: word\nSatz: sentence\nBeispiel: example", ["wort", "satz", "beispiel"]],
  ["an instruction", "otter - floats\nvole - digs\nLearn them all by Friday.", ["otter", "vole"]],
  ["one that names the title", "Rivers\nLearn these words about rivers.\n1. otter\n2. vole", ["otter", "vole"]],
  [
    "sentences for all",
    "1. eel\n2. vole\nSentences:\nThe ___ swam.\n3. newt\n4. toad\nSentences:\nA ___ hid.",
    ["eel", "vole", "newt", "toad"],
  ],
  ["lines to write on", "otter - floats\nvole ______\nheron - wades", ["otter", "vole", "heron"]],
])("a list with %s has no sentences", (_name, text, words) => {
  const list = parseWordList(text);
  expect([list.words, list.sentences]).toEqual([words, undefined]);
});

test.each([
  ["fruit", "food from a plant, e.g. an apple"],
  ["tool", "a thing to work with, e.g. a garden tool."],
  ["city", "a large town, e.g. New York."],
  ["noun", "a naming word. Example: dog"],
  ["verb", "part of a sentence: It tells what is done."],
])("the clue of %s stays whole", (word, clue) => {
  expect(read(`${word} - ${clue}`)).toEqual([{ word, clue }]);
});

test.each([
  ["She carried it.", "carry", true],
  ["Er schläft noch.", "schlafen", true],
  ["Die Kerzen brennen.", "die Kerze, -n", true],
  ["What a gray day!", "grey/gray", true],
  ["我喜欢水獭。", "水獭", true],
  ["We ate during the day.", "ring", false],
  ["Das ist gut.", "das Haus", false],
  ["otters", "otter", false],
  ["______", "otter", false],
])("whether %j uses %j", (text, entry, expected) => {
  expect(usesWord(text, entry)).toBe(expected);
});

import { texts } from "@wordgames/languages/en/texts/word-files";
import { expect, test } from "vitest";
import { entries, read } from "./fixtures/samples.ts";

const { doubts: says } = texts;
const CLUED = "otter,floats on its back\nheron,stands very still\nvole,digs in the bank\n";

test.each([
  [says.sentences, "a.json", '["otter",\n"We saw it by the old bridge"]', 2],
  [says.script, "a.txt", "otter\nheron\nвыдра\nvole", 3],
  [says.alternate, "a.txt", "Eule\nowl\nAal\neel\nHecht\npike\nKröte\ntoad\nMolch\nnewt", 2],
  [says.unlike, "a.txt", "Animals\notter\nheron\nvole\nnewt", 1],
  [says.unlike, "a.txt", "animals\n\notter\nheron\nvole\nnewt", 1],
  [says.unlike, "a.json", '["otter","heron","vole","newt",\n"learn these well"]', 2],
  [says.sameClue, "a.csv", `${CLUED}newt,Newt\neel,long\npike,sharp teeth`, 4],
  [says.sentences, "a.csv", "otter\nheron\nvole - digs", 3],
  [says.sameClue, "a.csv", "otter,otters\nheron,herons\nvole,voles", 1],
  [says.noClue, "a.csv", `${CLUED}newt,`, 4],
  [says.fewClues, "a.txt", "otter\nheron\nvole - digs\nnewt\npike", 3],
  [says.repeated, "a.txt", "Say: otter\nSay: heron\nSay: vole\nSay: newt\nSay: eel", 1],
  [says.smallGroups, "a.json", '{"otter":["loutre"],"eel":["anguille"],"pike":["brochet"]}', 1],
  [says.unused, "a.txt", "otter\nheron\nh2o\nvole", 3],
  [says.unused, "a.csv", "eel,long\npike,fierce\nword,clue\notter,wet", 1],
  [says.otherWords, "a.json", '{"words":["otter"],\n"spare":["vole"]}', 2],
  [texts.mayBePairs, "a.txt", "anguille\neel\n\nbrochet\npike\n\nloutre\notter\n", 1],
])("%s (%#)", async (problem, name, text, line) => {
  const { doubts } = await read(name, text);
  expect(doubts).toMatchObject([{ line, reason: expect.stringContaining(problem) }]);
  expect(doubts[0].reason).toMatch(new RegExp(`^Lines? ${line}\\b`));
});

test.each([
  ["a.txt", "otter  heron\tvole\n\nnewt"],
  ["a.txt", "Week 3\nLearn these by Friday.\n\n1. otter\n2. water vole\n3. February\n4. newt\n5. eel"],
  ["a.txt", "otter - floats\nAn otter swam.\nIt was wet.\nvole - digs\nA vole hid.\nIt was dry."],
  ["a.txt", "der Aal\ntauchen\nnass\ndie Eule\nder Hecht\nschwimmen"],
  ["a.txt", "カワウソ\n川\nさかな\n水鳥"],
  ["a.csv", "English,Deutsch\notter,Otter\neel,Aal\npike,Hecht\nowl,Eule"],
  [
    "a.csv",
    "Word,Clue,Origin\nFebruary,the second month,Latin\notter,it floats,English\neel,a long fish,Dutch\nowl,it hoots,Norse\nbat,it flies,Danish",
  ],
  ["a.json", '["otter","heron","vole","newt","pomme de terre"]'],
])("a clean file raises none (%#)", async (name, text) => {
  expect((await read(name, text)).doubts).toEqual([]);
});

test("a doubt names its first few lines, and gives all of its words", async () => {
  const text = `${"abcdefg".replace(/./g, "$&x,clue $&\n")}${"uvwxyz".replace(/./g, "$&x,\n")}`;
  expect((await read("a.csv", text)).doubts).toMatchObject([
    { reason: expect.stringContaining('Lines 8, 9, 10, 11 and 2 more (such as "ux")'), words: { length: 6 } },
  ]);
});

test.each([
  ["otter\nwater vole\nheron", { phrases: true }, ["otter", "water vole", "heron"]],
  [
    "- look before you leap in\n- better late than never",
    { phrases: true },
    ["look before you leap in", "better late than never"],
  ],
  [
    "anguille\neel\n\nbrochet\npike\n\nloutre\notter\n",
    { wordColumn: "1" },
    ["anguille=eel", "brochet=pike", "loutre=otter"],
  ],
])("the cure settles the doubt about %j", async (text, options, expected) => {
  expect((await read("a.txt", text)).doubts).toHaveLength(1);
  expect((await read("a.txt", text, options)).doubts).toEqual([]);
  expect(await entries("a.txt", text, options)).toEqual(expected);
});

test("a doubt about unplayable words has each of their lines, and no title's", async () => {
  expect((await read("a.txt", "Spellings 2\notter\nCO2\nvole\na+b")).doubts).toMatchObject([{ lines: [3, 5] }]);
});

test("a doubt about how lines were read gives their words, for a table to mark", async () => {
  expect((await read("a.txt", "otter\theron\nvole\tnewt")).doubts).toMatchObject([
    { words: ["otter", "heron", "vole", "newt"] },
  ]);
  expect((await read("a.txt", "otter\nwater vole\nheron")).doubts).toMatchObject([{ words: ["water", "vole"] }]);
});

test("a saved list is taken as it stands", async () => {
  const saved = "# lang: fr,,\nword,clue,sentence\nword,clue,\nNASA,,\nclé / clef,Exemple : la clé tourne.,";
  expect(await entries("a.txt", saved)).toEqual([
    "word=clue",
    "nasa",
    "clé=Exemple : la clé tourne.",
    "clef=Exemple : la clé tourne.",
  ]);
  expect(await read("a.csv", saved)).toMatchObject({ lang: "fr", doubts: [] });
});

test("a saved list outlives a spreadsheet's sorting, old encoding and new column", async () => {
  expect(await entries("a.csv", "# lang: en\nant,small\nword,clue\nyak,hairy")).toEqual(["ant=small", "yak=hairy"]);
  expect(await entries("a.csv", Buffer.from("# lang: cs\nword;clue\n\xf8eka;river", "latin1"))).toEqual(["řeka=river"]);
  expect(await read("a.csv", ",# lang: fr,\nno,word,clue\n1,loutre,otter")).toMatchObject({ lang: "fr" });
});

test("the rows to save keep each group's own clue, and each spelling's capitals", async () => {
  expect((await read("a.txt", "Week 1\ngray - dull\nWeek 2\nGray/Grey - a name\nEel - long")).rows()).toEqual([
    { forms: ["gray"], clue: "dull", sentence: "", group: "Week 1" },
    { forms: ["Gray", "Grey"], clue: "a name", sentence: "", group: "Week 2" },
    { forms: ["Eel"], clue: "long", sentence: "", group: "Week 2" },
  ]);
});

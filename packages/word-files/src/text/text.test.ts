import { describe, expect, test } from "vitest";
import { entries, groups, read } from "../fixtures/samples.ts";

const CLUED = ["otter=floats on its back", "water vole=digs, and swims"];

test.each([
  ["Quizlet's tabs", "otter\tfloats on its back\nwater vole\tdigs, and swims"],
  ["Quizlet's commas", "otter,floats on its back\nwater vole,digs, and swims"],
  ["Quizlet's semicolons between cards", "otter\tfloats on its back;water vole\tdigs, and swims;"],
  ["Quizlet's commas and semicolons", "otter,floats on its back;water vole,digs, and swims\n"],
  ["semicolons", "otter;floats on its back\nwater vole;digs, and swims"],
  ["a third column", "otter\tfloats on its back\tnoun\nwater vole\tdigs, and swims\tnoun"],
  ["a ragged third column", "otter\tfloats on its back\tnoun\twet\nwater vole\tdigs, and swims\tnoun"],
  ["sounds with no header", "otter[sound:a.mp3];floats on its back\nwater vole;digs, and swims[sound:b.mp3]"],
  ["a trainer's scores", "otter|floats on its back|3|0\nwater vole|digs, and swims|1|2"],
  ["bars with no header", "| otter | floats on its back |\n| water vole | digs, and swims |"],
  ["front matter", "---\ntitle: River\nauthor: me\n---\notter - floats on its back\nwater vole - digs, and swims"],
  ["a header line", "Word - Meaning\notter - floats on its back\nwater vole - digs, and swims"],
  ["a spreadsheet's text", "River report\t\n\t\notter\tfloats on its back\nwater vole\tdigs, and swims"],
  [
    "labelled lines",
    "Word: otter\nMeaning: floats on its back\nExample: An otter.\n\nWord: water vole\nMeaning: digs, and swims",
  ],
  ["YAML", '- hint: floats on its back\n  word: otter\n- hint: "digs, and swims"\n  word: water vole'],
  [
    "Anki's HTML",
    "#separator:tab\n#html:true\n<b>otter</b>[sound:a.mp3]\tfloats&nbsp;on<br>its back\nwater vole\t<div>digs,</div><div>and swims<img src=a.png></div>",
  ],
  ["an old Anki export", 'otter\t"floats on <span class=""a"">its</span> back"\nwater vole\tdigs,<br />and swims'],
  [
    "Anki's other columns",
    '#separator:Semicolon\n#guid column:1\n#notetype column:2\n#tags column:5\n"#x";Basic;otter;floats on its back;a long row of many tags here\nAbc;Basic;water vole;digs, and swims;',
  ],
  [
    "Anki's column names",
    "#separator:Pipe\n#columns:Meaning|Word\nfloats on its back|otter\ndigs, and swims|water vole",
  ],
  [
    "a Markdown table",
    "# River\n\nLearn these by Friday, please.\n\n| # | **Word** | Meaning |\n|--:|:--|---|\n| 1 | **otter** | floats on *its* back |\n| 2 | `water vole` | digs,<br>and swims |\n\nGood luck",
  ],
  [
    "a Markdown table with no outer bars",
    "Animal | Habit\n--- | ---\notter | floats on its back\nwater vole | digs, and swims",
  ],
])("%s give words and clues", async (_name, text) => {
  expect(await entries("list.txt", text)).toEqual(CLUED);
});

test.each([
  ["What floats on its back? = otter\nWhat digs? = vole", ["otter=What floats on its back?", "vole=What digs?"]],
  ["to run out of - acabarse\nto put up with - aguantar", ["to run out of=acabarse", "to put up with=aguantar"]],
  [
    "otter\tfloats on its back\nheron\nvole\tdigs in a bank",
    ["otter=floats on its back", "heron", "vole=digs in a bank"],
  ],
  ["Eule = owl (n.);\nFuchs = fox (n.);", ["eule=owl (n.);", "fuchs=fox (n.);"]],
  ["heron\tstands very still\tbird\npike\tsharp teeth\tfish", ["heron=stands very still", "pike=sharp teeth"]],
  ["owl 올빼미\nfox 여우", ["owl=올빼미", "fox=여우"]],
  ["1. The ___ dives for fish. (otter)\n2. It wades (heron)", ["otter=The ___ dives for fish", "heron=It wades"]],
  [
    "An ___ dives for fish. (otter)\nA ___ wades in the river. (heron)",
    ["otter=An ___ dives for fish", "heron=A ___ wades in the river"],
  ],
  ["owl,Eule,0,2\nfox,Fuchs,1,0", ["owl=Eule", "fox=Fuchs"]],
  ["owl,12,fox,7\neel,3,elk,5", ["owl", "fox", "eel", "elk"]],
  ["Is it an owl? = Ist das denn eine Eule?", ["is it an owl=Ist das denn eine Eule?"]],
  ["---\notter: floats\ntitle: a name\n---", ["otter=floats", "title=a name"]],
  ["otter(n.)\nswim(v.)", ["otter", "swim"]],
  ["Eule {f}\nFuchs {m}", ["eule", "fuchs"]],
  ["#separator:tab\n#deck column:1\nRiver;otter;wet", ["otter=wet"]],
])("%j gives %j", async (text, expected) => {
  expect(await entries("list.txt", text)).toEqual(expected);
});

test("a log is refused", async () => {
  await expect(read("a.txt", "10:00:01 [4] started server\n10:00:02 [7] disk slow")).rejects.toThrow("code or data");
});

test("Anki's text is left alone where its header says that it is no HTML", async () => {
  expect(await entries("a.txt", "#separator:tab\n#html:false\nbold\twritten <b>")).toEqual(["bold=written <b>"]);
});

test("a cloze note asks for the word that it hides", async () => {
  expect(await entries("a.txt", "#separator:tab\nAn {{c1::otter::animal}} floats\t")).toEqual([
    "otter=An otter floats",
  ]);
});

test("Anki's decks and a document's tables are groups", async () => {
  const decks = "#separator:tab\n#deck column:1\nRiver::Birds\theron\ttall\nRiver::Fish\tpike\tfierce";
  expect(await groups("a.txt", decks)).toEqual({ "River / Birds": ["heron"], "River / Fish": ["pike"] });
  const tables = "## Birds\n|Word|Clue|\n|-|-|\n|heron|tall|\n\n## Fish\n\n|Clue|Word|\n|-|-|\n|fierce|pike|";
  expect(await groups("a.md", tables)).toEqual({ Birds: ["heron"], Fish: ["pike"] });
});

test.each([
  ["a.txt", "Eule = owl\nFuchs = fox"],
  ["a.txt", "Eule\towl\nFuchs\tfox"],
  ["a.txt", "Eule, owl\nFuchs, fox"],
  ["a.txt", "Eule   owl\nFuchs  fox"],
  ["a.txt", "Eule owl\nFuchs fox"],
  ["a.txt", "Eule-owl\nFuchs-fox"],
  ["a.txt", "Eule / owl\nFuchs / fox"],
  ["a.txt", "#separator:tab\nEule\towl\nFuchs\tfox"],
  ["a.json", '{"Eule":"owl","Fuchs":"fox"}'],
  ["a.json", '[{"de":"Eule","en":"owl"},{"de":"Fuchs","en":"fox"}]'],
  ["a.kvtml", "<kvtml><e><o>Eule</o><t>owl</t></e><e><o>Fuchs</o><t>fox</t></e></kvtml>"],
])("%s holding %j can be played the other way", async (name, text) => {
  expect(await entries(name, text, { wordColumn: "2", clueColumn: "1" })).toEqual(["owl=Eule", "fox=Fuchs"]);
});

test("a table of contents is not played", async () => {
  const text = "| Unit | Words |\n|-|-|\n| 1 | 2 |\n| 2 | 1 |\n\n## Unit 1\notter, heron\n## Unit 2\nvole";
  expect(await groups("a.md", text)).toEqual({ "Unit 1": ["otter", "heron"], "Unit 2": ["vole"] });
});

test("a list without columns has no second one", async () => {
  await expect(read("a.txt", "otter\nheron", { wordColumn: "2" })).rejects.toThrow("It has only a list of words");
});

test("bare words between tabs all play, with a note on columns", async () => {
  expect(await read("a.txt", "otter\theron\nvole\tnewt")).toMatchObject({
    words: ["otter", "heron", "vole", "newt"],
    doubts: [{ line: 1, cures: ["columns"] }],
  });
});

test("a guess is told in one line", async () => {
  const { notes } = await read("a.txt", "Week 1\notter - floats\nheron\nWeek 2\nvole - digs");
  expect(notes[0]).toBe("3 words, 2 with clues, from the first column, in 2 groups.");
});

describe("one group can be picked", () => {
  const TERMS =
    "# Autumn\n## Week 5: Birds\nheron - tall\nb4\n## Week 6\npike\n# Spring\n## Week 10\nheron - grey\nwren";

  test.each([
    ["Autumn / Week 6", ["pike"]],
    ["week6", ["pike"]],
    ["WEEK 5", ["heron=tall"]],
    ["autumn", ["heron=tall", "pike"]],
    ["10", ["heron=grey", "wren"]],
    ["2", ["pike"]],
  ])("by %j", async (group, expected) => {
    expect(await entries("a.md", TERMS, { group })).toEqual(expected);
  });

  test("and the faults of the others are not reported", async () => {
    expect(await read("a.md", TERMS, { group: "Spring" })).toMatchObject({ skipped: [] });
  });

  test("and a wrong name gets the right ones", async () => {
    await expect(read("a.md", TERMS, { group: "Week 1" })).rejects.toThrow(
      'has no group "Week 1". It has "Autumn / Week 5: Birds", "Autumn / Week 6" and "Spring / Week 10".',
    );
  });
});

test.each([
  "The otter swam up the river, and nobody saw where it went. It was a cold day.",
  "Chapter 1\n\nThe otter swam up the river all that\nmorning, past the mill and the old\nbridge. Nobody saw where it went: the\nwater was too brown for that.",
  "# Notes\n\nThis program lets you play a game. Install it first, then run it.\n\nIt needs a terminal and some patience.",
  "I like otters.\nThey are wet.",
  "水獭整个早上都在河里游泳，没有人看见它去了哪里。那是一个很冷的日子。",
])("prose is refused (%#)", async (text) => {
  await expect(read("a.txt", text)).rejects.toMatchObject({
    message: expect.stringContaining("looks like sentences"),
    cure: "phrases",
  });
});

test("sentences are entries if each line is to be one", async () => {
  expect(await entries("a.txt", "A stitch in time saves nine.", { phrases: true })).toEqual([
    "a stitch in time saves nine",
  ]);
});

test.each([
  ["a.txt", "a\n"],
  ["a.txt", "é "],
  ["a.csv", "a,b\n"],
  ["a.json", '"a",', "["],
  ["a.jsonl", "{}\n"],
  ["a.js", "'a',", "const words = ["],
])("%s with too many of %j is refused", async (name, entry, start = "") => {
  await expect(read(name, start + entry.repeat(2_500_100))).rejects.toThrow("more than 2,500,000 entries");
});

test.each([
  "Eule / owl\nFuchs / fox",
  "owl   hunts by night\nfox   lives underground",
  "Eule\towl\tnoun\nlaufen\tto run\tverb\nEis\tice cream\tnoun\nrot\tred\tadjective",
])("%j all plays, with a note on columns", async (text) => {
  expect((await read("a.txt", text)).doubts.flatMap(({ cures }) => cures)).toContain("columns");
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { listMessages } from "./messages.ts";
import { parseWordList } from "./parse-word-list.ts";

function entries(text, options) {
  const { words, clues } = parseWordList(text, options);
  return words.map((word) => (clues.has(word) ? `${word}=${clues.get(word)}` : word));
}

const groups = (text) => Object.fromEntries((parseWordList(text).groups ?? []).map(({ name, words }) => [name, words]));

const SEPARATED = [
  "% - ~",
  "% – ~",
  "%—~",
  "%: ~",
  "%:~",
  "% = ~",
  "%=~",
  "% -> ~",
  "%\t~",
  "% (~)",
  "% [~]",
  "%- ~",
  "% -- ~",
  "%///~",
];
const DRESSED = [
  "**%**: ~",
  "**%:** ~",
  "**%** ~",
  "*%* - ~",
  "`%` - ~",
  "% (n.) - ~",
  "% (n.): ~",
  "% (n.) ~",
  "% [ˈa]: ~",
];

test.each([...SEPARATED, ...DRESSED].flatMap((line) => ["", "1. ", "- "].map((marker) => marker + line)))(
  "%j gives a word and its clue",
  (form) => {
    const [words, clue] = [["otter", "water vole", "mink"], "swims with 4 paws, and dives: well"];
    const text = words.map((word) => form.replace("%", word).replace("~", clue)).join("\n");
    expect(entries(text)).toEqual(words.map((word) => `${word}=${clue}`));
    expect(parseWordList(text).skipped).toEqual([]);
  },
);

test.each([
  [
    "lines without a clue",
    "otter - floats\nwater vole\nheron -\nnewt: has 4 legs",
    ["otter=floats", "water vole", "heron", "newt=has 4 legs"],
  ],
  ["a first line without a clue", "heron\notter - floats\nvole - digs", ["heron", "otter=floats", "vole=digs"]],
  [
    "one clue among many",
    "heron\nnewt\notter - floats about\nvole\npike",
    ["heron", "newt", "otter=floats about", "vole", "pike"],
  ],
  ["blank lines between", "Otter: floats\n\nHeron\n\nVole: digs", ["otter=floats", "heron", "vole=digs"]],
  ["hyphens in the word", "well-known - famous\nx-ray: a picture", ["well-known=famous", "x-ray=a picture"]],
  [
    "bare hyphens",
    "otter-floats on its back\nvole-digs in the bank\neel-swims to the sea",
    ["otter=floats on its back", "vole=digs in the bank", "eel=swims to the sea"],
  ],
  ["endings before the clue", "die Eule, -n - owl\ndas Kissen, - = cushion", ["die eule=owl", "das kissen=cushion"]],
  ["a label before the clue", "swim v. 游泳\notter [ˈɒtə] n.水獭", ["swim=v. 游泳", "otter=n.水獭"]],
  [
    "a clue on the line below",
    "- otter\n  - floats on its back\n- vole\n  - digs in the bank",
    ["otter=floats on its back", "vole=digs in the bank"],
  ],
  [
    "an example below",
    "1. otter - floats\n   - Example: An otter swam.\n2. vole - digs",
    ["otter=floats", "vole=digs"],
  ],
  ["numbered phrases", "1. water vole\n2. otter   3. grey heron", ["water vole", "otter", "grey heron"]],
  ["bulleted phrases", "• water vole\n• otter, grey heron", ["water vole", "otter", "grey heron"]],
  ["phrases between commas", "otter, water vole,\ngrey heron", ["otter", "water vole", "grey heron"]],
  ["words between dashes", "otter - heron - vole", ["otter", "heron", "vole"]],
  ["articles", "la loutre\nl’eau\nnager\nle martin pêcheur", ["la loutre", "l'eau", "nager", "le martin pêcheur"]],
  ["articles and endings", "die Eule, -n\nder Fuchs, ¨-e", ["die eule", "der fuchs"]],
  ["one tab and a space", "la nutria\totter\nnadar\tswim", ["la nutria=otter", "nadar=swim"]],
  [
    "a worksheet",
    "Spelling\nName: ______\nLearn these words for the test on Friday.\n\n1. otter ______\n2. water vole ______\n3. heron",
    ["otter", "water vole", "heron"],
  ],
  [
    "a name and a date",
    "Name: Sam\nDate: 3 May\n\notter\nheron\nvole\nnewt\npike",
    ["otter", "heron", "vole", "newt", "pike"],
  ],
  ["bonus words", "1. otter\n2. heron\n3. vole\nBonus: newt, pike", ["otter", "heron", "vole", "newt", "pike"]],
  ["a # in a clue", "sharp - the # sign\nflat - lower  # hard", ["sharp=the # sign", "flat=lower"]],
  ["a sentence among words", "Please learn all of these by Friday.\notter\nheron", ["otter", "heron"]],
  [
    "clues that end in a gap",
    "oar - Pull on the ____.\nweir: We stopped at the ______\nreed - Is it a ___?",
    ["oar=Pull on the ____.", "weir=We stopped at the ______", "reed=Is it a ___?"],
  ],
  ["numbers as clues", "thirty: 30\nnine: 9\nfifth: 5th", ["thirty=30", "nine=9", "fifth=5th"]],
  ["numbers before their names", "15 - quince\n22 = veintidós", ["quince=15", "veintidós=22"]],
  ["dates as clues", "Hastings - 1066\nWaterloo - 1815", ["hastings=1066", "waterloo=1815"]],
  ["counts after dashes", "otter - 30\nvole - 9\nheron - 2", ["otter", "vole", "heron"]],
  ["a total", "otter - floats\ntotal - the whole\nTotal: 2 words", ["otter=floats", "total=the whole"]],
  ["marks", "otter ✓\n🐟 pike\nvole •\nheron (!)\n\n* = hard", ["otter", "pike", "vole", "heron"]],
  ["definitions below", "# River\n\notter\n: Sleek, wet\n\nvole\n: Digs", ["otter=Sleek, wet", "vole=Digs"]],
  ["a heading for each word", "## otter\nIt floats.\n## vole\nIt digs.", ["otter=It floats.", "vole=It digs."]],
  [
    "a second label",
    "Otter: floats\nDeutsch: Otter\nEel: long\nDeutsch: Aal\nPike: bites\nDeutsch: Hecht",
    ["otter=floats", "eel=long", "pike=bites"],
  ],
  [
    "labels in any language",
    "Sana: saukko\nVihje: ui joessa\nSana: hauki\nVihje: iso kala",
    ["saukko=ui joessa", "hauki=iso kala"],
  ],
  [
    "a verb's forms",
    "swim, swam, swum - nager\ntauchen, tauchte, ist getaucht - plonger\nbig, large, huge - grand",
    ["swim=nager", "tauchen=plonger", "big=grand", "large=grand", "huge=grand"],
  ],
  ["a title that names its week", "Spellings - week 3\notter: floats\nvole: digs", ["otter=floats", "vole=digs"]],
  ["a form above clues", "Name: Sam\nClass: Oak\notter: floats\nvole: digs", ["otter=floats", "vole=digs"]],
  [
    "parts of speech",
    "1. **otter** *noun*\n   - sea dog\n2. **dive** *verb*\n   - go under",
    ["otter=sea dog", "dive=go under"],
  ],
  [
    "words after their sound",
    "sh: ship, shop, fish\n-ful: awful, joyful, useful",
    ["ship", "shop", "fish", "awful", "joyful", "useful"],
  ],
  ["one detail each", "otter - floats\n  Young: cub\neel - long\n  Young: elver", ["otter=floats", "eel=long"]],
  [
    "a week without clues",
    "Week 1\neel, pike, carp\n\nWeek 2\notter - floats",
    ["eel", "pike", "carp", "otter=floats"],
  ],
  ["a title above clues", "River animals\n\notter - floats\nvole - digs", ["otter=floats", "vole=digs"]],
])("a list with %s", (_name, text, expected) => {
  expect(entries(text)).toEqual(expected);
});

test("nothing but words and whitespace splits at whitespace", () => {
  const word = fc.constantFrom("otter", "Heron", "VOLE", "élan", "week", "noun", "well-known", "n", "list");
  const gap = fc.constantFrom(" ", "  ", "    ", "\t", "\n", "\n\n", "\r\n", "\n  ");
  fc.assert(
    fc.property(fc.array(fc.tuple(word, gap), { maxLength: 20 }), (parts) => {
      const text = parts.flat().join("");
      fc.pre(!(text.match(/\S.*/g) ?? []).every((line) => line.trim().split(/\t+/).length === 2));
      expect(parseWordList(text).words).toEqual([...new Set(parts.map(([each]) => each.toLowerCase()))]);
    }),
    { seed: 4, numRuns: 3000 },
  );
});

const WEEKS = { "Week 1": ["otter", "heron"], "Week 2": ["vole", "otter"] };
const TOPICS = { Birds: ["heron", "wren", "swift"], Fish: ["pike", "eel", "carp"] };
const underHeadings = (heading, entry = (word) => word) =>
  Object.entries(TOPICS)
    .map(([name, words]) => [heading(name), ...words.map(entry)].join("\n"))
    .join("\n\n");

test.each([
  ["Week 1\notter\nheron\nWeek 2\nvole\notter", WEEKS],
  ["Week 1:\notter heron\n\nWeek 2:\nvole otter", WEEKS],
  ["Week 1: otter, heron\nWeek 2: vole, otter", WEEKS],
  ["Week 1\n1. otter\n2. heron\nWeek 2\n1. vole\n2. otter", WEEKS],
  ["# Spellings\n\n## Week 1\n- otter\n- heron\n## Week 2\n- vole\n- otter", WEEKS],
  ["Week 1\notter 12\nheron 3\nWeek 2\nvole 2\notter 1", WEEKS],
  [
    "Unit 1: Birds\nheron - tall\nUnit 2: Fish\npike - fierce",
    { "Unit 1: Birds": ["heron"], "Unit 2: Fish": ["pike"] },
  ],
  [
    "Term 1\nWeek 1\nheron\nWeek 2\nwren\nTerm 2\nWeek 1\npike",
    { "Term 1 / Week 1": ["heron"], "Term 1 / Week 2": ["wren"], "Term 2 / Week 1": ["pike"] },
  ],
  ["Birds\nheron, wren, swift\n\nFish\npike, eel, carp", TOPICS],
  ["1. Birds\n   1. heron\n   2. wren\n   3. swift\n2. Fish\n   1. pike\n   2. eel\n   3. carp", TOPICS],
  ["Birds: heron, wren, swift\nFish: pike, eel, carp", TOPICS],
  [underHeadings((name) => `${name}:`), TOPICS],
  [underHeadings((name) => `# ${name}`), TOPICS],
  [underHeadings((name) => `[${name}]`), TOPICS],
  [underHeadings((name) => `== ${name} ==`), TOPICS],
  [underHeadings((name) => `**${name}**`), TOPICS],
  [underHeadings((name) => `${name}\n-----`), TOPICS],
  [underHeadings(String, (word) => `- ${word}`), TOPICS],
  [underHeadings(String, (word) => `${word} - an animal`), TOPICS],
  [
    underHeadings(
      (name) => `- ${name}`,
      (word) => `  - ${word}`,
    ),
    TOPICS,
  ],
  [
    underHeadings(
      (name) => `${name}:`,
      (word) => `  - ${word}`,
    ),
    TOPICS,
  ],
])("%j has groups", (text, expected) => {
  expect(groups(text)).toEqual(expected);
  expect(parseWordList(text)).toMatchObject({ words: [...new Set(Object.values(expected).flat())], skipped: [] });
});

test("a title, and a heading with nothing under it, are reported and make no group", () => {
  const text = "Year 4 spellings\nWeek 1\notter\nheron\nWeek 2\nvole\notter\nWeek 3";
  expect(groups(text)).toEqual(WEEKS);
  expect(parseWordList(text).skipped.map(({ line }) => line)).toEqual([1, 8]);
});

test("in a list with counts, a word that could head a group is an entry", () => {
  expect(entries("otter 12\nweek 9\nheron 3\nday 2")).toEqual(["otter", "week", "heron", "day"]);
  expect(entries("OTTER 12\nWEEK 9\nHERON 3")).toEqual(["otter", "week", "heron"]);
});

test("prose is split into its words, with a note", () => {
  expect(parseWordList("The otter swam up the river, then down.")).toMatchObject({
    words: ["the", "otter", "swam", "up", "river", "then", "down"],
    notes: [listMessages.prose],
  });
});

test.each([
  ["February\notter\nfebruary", { february: "February" }],
  ["der  Ba\u0308r, -en\ndie Eule (f.)", { "der bär": "der Bär", "die eule": "die Eule" }],
  ["Otter\nO’Neill\nNASA", { otter: "Otter", "o'neill": "O'Neill", nasa: "NASA" }],
  ["OTTER\nSTRAßE", undefined],
  ["otter\no’clock", undefined],
])("%j keeps the capitals %j", (text, expected) => {
  const { written } = parseWordList(text);
  expect(written && Object.fromEntries(written)).toEqual(expected);
});

test("the sentences can be replaced", () => {
  const messages = { lists: { title: "c'est un titre" }, words: { hasDigit: "un chiffre" } };
  expect(parseWordList("Semaine 3\nloutre\nb4", { messages }).skipped.map(({ reason }) => reason)).toEqual([
    "c'est un titre",
    "un chiffre",
  ]);
});

test("repeats are dropped from a list of any length", () => {
  fc.assert(
    fc.property(fc.array(fc.stringMatching(/^[a-f]{1,4}$/), { maxLength: 1500, size: "max" }), (words) => {
      expect(parseWordList(words.join("\n")).words).toEqual([...new Set(words)]);
    }),
    { seed: 4, numRuns: 20 },
  );
});

test("words with one hash are told apart", () => {
  expect(parseWordList("costarring\nliquid\ncostarring\nliquid").words).toEqual(["costarring", "liquid"]);
});

test.each(["1. %   ~", "%. ~"])("%j gives a word and its sentence for dictation", (form) => {
  const line = (word) => form.replace("%", word).replace("~", `The ${word} swam off.`);
  expect(entries(`${line("otter")}\n${line("vole")}`)).toEqual([
    "otter=The otter swam off.",
    "vole=The vole swam off.",
  ]);
});

test.each([
  ["an instruction", "Learn them well."],
  ["a description", "Long vowels, and some words from science"],
])("%s under a heading is neither words nor a group", (_name, remark) => {
  const text = `## Week 1\n${remark}\n1. otter\n2. vole\n3. eel\n## Week 2\n${remark}\n1. newt\n2. pike\n3. toad`;
  expect(groups(text)).toEqual({ "Week 1": ["otter", "vole", "eel"], "Week 2": ["newt", "pike", "toad"] });
  expect(parseWordList(text).skipped.map(({ line }) => line)).toEqual([2, 7]);
});

test.each([
  [
    "examples among clues",
    "otter: floats\nOtters eat fish.\nvole: digs\nWe saw a vole today",
    ["otter=floats", "vole=digs"],
  ],
  [
    "a long item between commas",
    "otter, up the creek with no paddle, vole",
    ["otter", "up the creek with no paddle", "vole"],
  ],
  [
    "nouns in notation",
    "otter\nvole\nheron\ndie Eule, -n\nel/la guía",
    ["otter", "vole", "heron", "die eule", "el guía", "la guía"],
  ],
  ["pictures and breaks", "![An otter](otter.png)\notter - floats<br>\nvole - digs", ["otter=floats", "vole=digs"]],
])("a list with %s gives only its entries", (_name, text, expected) => {
  expect(entries(text)).toEqual(expected);
});

test("rows that read as phrases are split with a note", () => {
  expect(parseWordList("to dive in\nto swim off").notes).toEqual([expect.stringContaining('"to dive in"')]);
  expect(parseWordList("otter vole heron\nnewt pike eel").notes).toEqual([]);
});

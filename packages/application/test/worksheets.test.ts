import type { WordEntry } from "@wordgames/core";
import { englishPack } from "@wordgames/core/en";
import { squaresOf } from "@wordgames/core/puzzles";
import { texts as says } from "@wordgames/languages/en/texts/worksheets";
import { describe, expect, test } from "vitest";
import { DataError, UsageError } from "../src/index.ts";
import { givenSquares } from "../src/worksheets/kinds/given-letters.ts";
import { makeWorksheets } from "../src/worksheets/make.ts";
import type { KindName, SheetRequest } from "../src/worksheets/request.ts";

const KINDS = ["crossword", "search", "unscramble", "spell"] as const;
const DEFINITIONS = { badger: "It digs a sett" };

const entriesOf = (words: string, clue = "Some creature") => words.split(" ").map((word) => ({ word, clue }));
const RIVER = entriesOf("otter heron stoat beaver salmon tern newt");
const many = (count: number, clue?: string) => entriesOf(englishPack.answers("easy").slice(0, count).join(" "), clue);

async function make(kind: KindName, entries: WordEntry[], more: Partial<SheetRequest> = {}, excluded: string[] = []) {
  const loadPack = async () => ({ ...englishPack, define: (word) => DEFINITIONS[word], excluded: () => excluded });
  const sheets = await makeWorksheets({ loadPack, locale: "en", says }, { kind, entries, seed: "1", ...more });
  const sections = sheets.page.match(/<section.*?<\/section>/gs);
  const pages = sections.map((section) => section.replace(/<[^>]*>/g, " ").replace(/\s+/g, " "));
  return { ...sheets, sections, pages, placed: sheets.layouts.map(({ entries }) => entries.map(({ word }) => word)) };
}

describe.each(KINDS)("%s", (kind) => {
  test("a seed fixes the sheets, and more copies leave the first as it was", async () => {
    const one = await make(kind, RIVER);
    expect((await make(kind, RIVER)).page).toBe(one.page);
    expect((await make(kind, RIVER, { seed: "2" })).page).not.toBe(one.page);
    expect((await make(kind, RIVER, { copies: 3 })).layouts[0]).toEqual(one.layouts[0]);
  });

  test("copies differ, and their keys follow them under the same labels", async () => {
    const { pages, layouts, notes } = await make(kind, RIVER, { copies: 3 });
    expect(new Set(layouts.map(({ entries }) => JSON.stringify(entries))).size).toBe(3);
    expect(pages.slice(-6).map((page) => page.match(/Answers|Sheet \d/g).join(" "))).toEqual([
      ...["Sheet 1", "Sheet 2", "Sheet 3"],
      ...["Answers Sheet 1", "Answers Sheet 2", "Answers Sheet 3"],
    ]);
    expect(notes).toEqual([]);
  });

  test("a long list becomes even parts that hold each word once", async () => {
    const { placed, notes } = await make(kind, many(64));
    expect(placed.map(({ length }) => length)).toEqual([22, 21, 21]);
    expect(new Set(placed.flat()).size).toBe(64);
    expect(notes).toEqual([says.split(3)]);
  });

  test("titles, clues and sentences stay text", async () => {
    const markup = "</style><script>alert(1)</script>";
    const entries = RIVER.map(({ word }) => ({ word, clue: markup, sentence: `${word} ${markup}` }));
    const { page } = await make(kind, entries, { title: markup, clues: true, skipped: [markup] });
    expect(page).toContain("&#60;script&#62;");
    expect(page).not.toContain("<script");
  });
});

describe("a crossword", () => {
  test("gives lengths, blanks a word in its clue, and keeps the list's capitals for the key", async () => {
    const entries = [
      { word: "ice cream", clue: "Ice cream melts" },
      { word: "February", clue: "A month" },
      { word: "badger" },
    ];
    const [sheet, key] = (await make("crossword", entries)).pages;
    for (const clue of ["____ melts (3,5)", "A month (8)", "It digs a sett (6)"]) expect(sheet).toContain(clue);
    expect(sheet).not.toMatch(/cream|February|badger| [B-Z] /);
    expect(key).toContain("February");
  });

  test("names each word that it leaves out, to the teacher and on the key alone", async () => {
    const entries = [...RIVER, { word: "vole" }, ...entriesOf("fuzzy"), ...entriesOf("a")];
    const { notes, pages, layouts } = await make("crossword", entries, { skipped: ["R2D2"] });
    const { noClue, length, noPlace } = says.leftOut;
    expect(notes).toEqual([says.skipped("R2D2"), noClue("vole"), length("a"), noPlace("fuzzy")]);
    expect(pages[1]).toContain(notes.join(" "));
    expect(pages[0]).not.toContain("vole");
    expect(layouts[0].unplaced).toEqual(["fuzzy", "vole", "a"]);
  });

  test("of a list with no clues gets a word bank, and keeps every word", async () => {
    const { notes, pages, placed } = await make("crossword", [{ word: "otter" }, { word: "badger" }]);
    expect(notes).toEqual([says.bankAdded("otter")]);
    expect(pages[0]).toContain("Word bank badger otter");
    expect(placed[0]).toHaveLength(2);
  });

  test("with a bank lists only the clues that there are", async () => {
    const [sheet] = (await make("crossword", [...entriesOf("otter"), { word: "stoat" }], { bank: true })).pages;
    expect(sheet.match(/\(\d+\)/g)).toEqual(["(5)"]);
    expect(sheet).toContain(says.crossword.bySomeClues);
  });

  test.each([
    ["heron", []],
    ["sea-horse", [says.crossword.noSquare]],
    ["cœur", [says.crossword.oneSquare("œ")]],
    ["straße", [says.crossword.oneSquare("ß")]],
  ])("with %s tells the pupil only what she needs to know of its squares", async (word, remarks) => {
    const { sections } = await make("crossword", entriesOf(`otter ${word}`));
    expect(sections[0].match(/(?<=class="remark">)[^<]*/g) ?? []).toEqual(remarks);
  });

  test("is split where its clues would be too small to read, and no clue is cut", async () => {
    const clue = `${"a long clue that goes on ".repeat(12)}to its end`;
    const { pages, pupilPages } = await make("crossword", many(30, clue));
    expect(pupilPages).toBeGreaterThan(1);
    expect(pages.join().match(/to its end/g)).toHaveLength(30);
  });

  test("shades each gap that has a square on every side, and no other", async () => {
    const { sections, layouts } = await make("crossword", many(30), { copies: 4 });
    const holes = layouts.map(({ width, height, entries }) => {
      const squares = entries.flatMap((entry) => squaresOf(entry, entry.word.length));
      const has = (row: number, column: number) => squares.some((at) => at.row === row && at.column === column);
      return Array.from({ length: width * height }, (_, at) => [Math.floor(at / width), at % width]).filter(
        ([y, x]) => !has(y, x) && has(y - 1, x) && has(y + 1, x) && has(y, x - 1) && has(y, x + 1),
      ).length;
    });
    expect(Math.max(...holes)).toBeGreaterThan(0);
    expect(sections.slice(0, 4).map((section) => section.split("<path").length - 1)).toEqual(holes);
  });

  test("prints a letter only where two words of the bank could change places", () => {
    const slot = (word: string, squares: string, isKnown = false) => ({
      keys: [...word],
      squares: [...squares],
      isKnown,
    });
    const stem = slot("tent", "abcd");
    expect([...givenSquares([stem, slot("top", "aef"), slot("tin", "dgh")])]).toHaveLength(1);
    expect([...givenSquares([stem, slot("top", "aef", true), slot("tin", "dgh")])]).toEqual([]);
    expect([...givenSquares([stem, slot("top", "aef"), slot("nut", "cgh")])]).toEqual([]);
  });
});

describe("a word search", () => {
  test("prints its layout's letters, and rings each word on the key alone", async () => {
    const { sections, pages, layouts } = await make("search", RIVER, { lowerCase: true, directions: "easy" });
    expect(pages[0]).toContain(layouts[0].grid.flat().join(" "));
    expect(new Set(layouts[0].entries.map(({ step }) => step.join()))).toEqual(new Set(["0,1", "1,0"]));
    expect(sections.map((section) => section.match(/rotate\(/g)?.length)).toEqual([undefined, RIVER.length]);
  });

  test("by clues lists no word", async () => {
    const { pages, notes } = await make("search", [...RIVER, { word: "vole" }], { clues: true });
    expect(pages[0]).toContain("Some creature (6)");
    expect(pages[0]).not.toContain("otter");
    expect(notes).toEqual([says.leftOut.noClue("vole")]);
  });

  test("makes no excluded word", async () => {
    const rowsWithout = async (excluded: string[]) => {
      const { layouts } = await make("search", RIVER, { copies: 10 }, excluded);
      return layouts.flatMap(({ grid }) => grid.map((row) => row.join(""))).join();
    };
    expect(await rowsWithout([])).toContain("ee");
    expect(await rowsWithout(["ee"])).not.toContain("ee");
  });
});

test("a scramble is never its word or an excluded one, and keeps its spaces", async () => {
  const entries = [{ word: "tar" }, { word: "ice cream" }, { word: "zzz" }];
  const scrambles = async (excluded: string[]) => {
    const made = await Promise.all([..."abcdefgh"].map((seed) => make("unscramble", entries, { seed }, excluded)));
    expect(made[0].notes).toEqual([says.leftOut.oneLetter("zzz")]);
    return made.flatMap(({ layouts }) => layouts[0].entries.map(({ letters }) => letters.join("")));
  };
  expect(await scrambles([])).toContain("tra");
  for (const text of await scrambles(["tra"])) expect(text).toMatch(/^(?!tar|tra|ice cream)(...|... .....)$/);
});

test("a scramble is no other word of the list and no real word, unless every order is one", async () => {
  const entries = entriesOf("bat tba on");
  const made = await Promise.all([..."abcdefghijkl"].map((seed) => make("unscramble", entries, { seed })));
  const scrambles = made.flatMap(({ layouts }) => layouts[0].entries.map(({ letters }) => letters.join("")));
  expect([...new Set(scrambles)].sort()).toEqual(["abt", "atb", "bta", "no"]);
});

test("scrambles are not made while the real words cannot be fetched", async () => {
  const loadPack = async () => ({
    ...englishPack,
    dictionary: () => undefined,
    lookUp: async () => {},
    moreWords: undefined,
  });
  const making = makeWorksheets({ loadPack, locale: "en", says }, { kind: "unscramble", entries: RIVER, seed: "1" });
  await expect(making).rejects.toThrow("could not be fetched");
});

test("a spelling test hides the list's other words of four letters or more, even those of another part", async () => {
  const entries = [
    { word: "evaporation", clue: "The opposite of Condensation" },
    { word: "rain", sentence: "The rain fell from gray clouds." },
    ...many(30, "Raining"),
    { word: "condensation" },
    { word: "grey", spellings: ["gray"] },
    { word: "the" },
  ];
  const { pages, pupilPages } = await make("spell", entries);
  const [tests, keys] = [pages.slice(2, pupilPages).join(), pages.slice(pupilPages).join()];
  for (const prompt of ["The opposite of […]", "The ____ fell from […] clouds.", "[…]ing"])
    expect(tests).toContain(prompt);
  expect(keys).toContain("The opposite of Condensation");
  expect((await make("crossword", entries.slice(0, 1).concat(entriesOf("condensation")))).pages[0]).toContain(
    "of Condensation",
  );
});

test("a spelling test gives no answer, and its key has what to read out", async () => {
  const entries = [
    { word: "carry", clue: "To bear", sentence: "I carry it." },
    { word: "hurry", clue: "To rush", sentence: "He hurried." },
    { word: "go", clue: "To leave", sentence: "He went home." },
    { word: "grey", spellings: ["gray"] },
    { word: "gray", spellings: ["grey"] },
  ];
  const { pages, notes, placed } = await make("spell", entries);
  const [practice, quiz, key] = pages;
  expect(practice).toContain("1 carry 2 hurry 3 go 4 grey/gray");
  for (const prompt of ["I ____ it.", "To rush", "To leave"]) expect(quiz).toContain(prompt);
  expect(quiz).not.toMatch(/carr|ied|went|gr[ae]y/);
  expect(key).toContain(`${placed[0].indexOf("carry") + 1} carry I carry it.`);
  expect(notes).toEqual([says.spell.readOut("grey/gray")]);
});

test("ten words that have few smallest grids still give a crossword for each of 30 pupils", async () => {
  const words = entriesOf("snout mint musician stir frail clasp porch tree mule command");
  const { layouts } = await make("crossword", words, { copies: 30 });
  expect(new Set(layouts.map(({ entries }) => JSON.stringify(entries))).size).toBe(30);
});

test("a tiny list gives only as many copies as differ, and says so", async () => {
  const { layouts, notes } = await make("unscramble", entriesOf("otter heron"), { copies: 5 });
  expect(layouts).toHaveLength(2);
  expect(notes).toEqual([says.fewerCopies(2)]);
});

test("past a limit, the error says what the limit is", async () => {
  await expect(make("spell", RIVER, { copies: 41 })).rejects.toEqual(new UsageError(says.tooManyCopies(40)));
  await expect(make("spell", many(121))).rejects.toEqual(new DataError(says.tooManyWords(121, 120)));
  await expect(make("spell", entriesOf("otter", "x".repeat(601)))).rejects.toThrow(says.clueTooLong("otter", 600));
  await expect(make("search", [{ word: "vole" }], { clues: true })).rejects.toThrow(/No word .* no clue: vole/);
});

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { crossingsOf, crosswordFaults } from "../../test/grid-checks.ts";
import { listsOf, OTHER_ALPHABETS } from "../../test/grid-lists.ts";
import { madeUpList, manyLetters } from "../../test/words.ts";
import { englishPack } from "../en/pack.ts";
import { parseWordList } from "../index.ts";
import { type Layout, layOutCrossword, type Placement } from "./index.ts";

const ANSWERS = englishPack.answers("normal");
const FIVE = ["otter", "heron", "stoat", "badger", "weasel"];
const runs = (numRuns: number) => ({ numRuns, seed: 1 });

describe("the check", () => {
  const across = (word: string, row: number, column: number): Placement => ({ word, row, column, step: [0, 1] });
  const down = (word: string, row: number, column: number): Placement => ({ word, row, column, step: [1, 0] });

  test.each<[string, Placement[], number, RegExp]>([
    ["nothing in a sound grid", [across("cat", 0, 0), down("cow", 0, 0)], 3, /^$/],
    ["a clash", [across("cat", 0, 0), down("cow", 0, 1)], 3, /clash/],
    ["words side by side", [across("cat", 0, 0), across("cow", 1, 0)], 2, /runs/],
    ["words apart", [across("cat", 0, 0), across("cow", 2, 0)], 3, /joined/],
    ["the wrong order", [down("cow", 0, 0), across("cat", 0, 0)], 3, /order/],
    ["an empty row", [across("cat", 0, 0), down("cow", 0, 0)], 4, /trimmed/],
    ["a lost word", [across("cat", 0, 0)], 1, /names/],
  ])("finds %s", (_, entries, height, fault) => {
    expect(crosswordFaults({ width: 3, height, entries, unplaced: [] }, ["cat", "cow"]).join()).toMatch(fault);
  });
});

test("10 to 30 words are all joined in a sound, dense grid that is near square", () => {
  const layouts: Layout[] = [];
  fc.assert(
    fc.property(listsOf(ANSWERS, 10, 30), fc.nat(), (words, seed) => {
      const layout = layOutCrossword(words, { seed });
      expect(crosswordFaults(layout, words)).toEqual([]);
      expect(layout.unplaced).toEqual([]);
      expect(layout.height).toBeLessThanOrEqual(layout.width);
      expect(layout.width).toBeLessThanOrEqual(2 * layout.height);
      layouts.push(layout);
    }),
    runs(20),
  );
  const total = (count: (layout: Layout) => number) => layouts.reduce((sum, layout) => sum + count(layout), 0);
  const letters = total(({ entries }) => entries.map(({ word }) => word).join("").length);
  expect(letters / total(({ width, height }) => width * height)).toBeGreaterThan(0.54);
  expect(total(crossingsOf)).toBeGreaterThan(total(({ entries }) => entries.length - 1));
});

test("words of few letters, which touch in many ways, give a sound grid", () => {
  fc.assert(
    fc.property(fc.array(fc.stringMatching(/^[abc]{1,6}$/), { maxLength: 14 }), fc.nat(), (words, seed) => {
      expect(crosswordFaults(layOutCrossword(words, { seed }), words)).toEqual([]);
    }),
    runs(40),
  );
});

test.each(Object.entries(OTHER_ALPHABETS))("words in %s give a sound grid", (lang, all) => {
  fc.assert(
    fc.property(listsOf(all, 2, 12), fc.nat(), (words, seed) => {
      expect(crosswordFaults(layOutCrossword(words, { lang, seed }), words, { lang })).toEqual([]);
    }),
    runs(5),
  );
  expect(layOutCrossword(all, { lang, seed: 1 }).entries.length).toBeGreaterThan(4);
});

test("a chain of 30 words, each of which can cross only the next, is joined", () => {
  const letters = manyLetters(61);
  const words = Array.from({ length: 30 }, (_, at) => letters.slice(2 * at, 2 * at + 3));
  const layout = layOutCrossword(words, { seed: 1 });
  expect(layout.unplaced).toEqual([]);
  expect(crosswordFaults(layout, words)).toEqual([]);
});

test("30 words of the greatest length are joined", () => {
  const words = madeUpList(1, "abcdefghijklmnopqrst", 26, 30);
  const layout = layOutCrossword(words, { seed: 1 });
  expect(layout.unplaced).toEqual([]);
  expect(crosswordFaults(layout, words)).toEqual([]);
});

test.each<[string, string[], string, string[]]>([
  ["é crosses e in French", ["thé", "mer"], "fr", []],
  ["ñ does not cross n in Spanish", ["año", "tren"], "es", ["tren"]],
  ["œ does not cross o", ["œuf", "mot"], "fr", ["mot"]],
  ["the largest group is joined", ["zzzzzzzz", "zip", "cat", "tab", "act"], "en", ["zzzzzzzz", "zip"]],
  ["a word of one letter or of 27 is left out", ["a", "cat", "a".repeat(27)], "en", ["a", "a".repeat(27)]],
  ["words with the same letters are both joined", ["côte", "côté", "its", "it's", "stop", "pots"], "fr", []],
])("%s", (_, words, lang, unplaced) => {
  const layout = layOutCrossword(words, { lang, seed: 1 });
  expect(layout.unplaced).toEqual(unplaced);
  expect(crosswordFaults(layout, words, { lang })).toEqual([]);
});

test("spaces and hyphens take no square, and ß takes one", () => {
  expect(layOutCrossword([{ word: "Fuß-Ball", clue: "a game" }, "fuß-ball"], { lang: "de" })).toEqual({
    width: 7,
    height: 1,
    entries: [{ word: "fuß-ball", row: 0, column: 0, step: [0, 1] }],
    unplaced: [],
  });
});

test("an empty list gives an empty layout, and a long one says what to do", () => {
  expect(layOutCrossword([])).toEqual({ width: 0, height: 0, entries: [], unplaced: [] });
  expect(() => layOutCrossword(ANSWERS.slice(0, 31))).toThrow(/at most 30 words, and this list has 31. Split it/);
});

test("a seed gives one grid, from any form of the list", () => {
  expect(layOutCrossword(parseWordList(FIVE.join("\n")), { seed: "a" })).toEqual(layOutCrossword(FIVE, { seed: "a" }));
});

test.each([
  ["5 words", FIVE, false],
  ["5 words and one that cannot be joined", [...FIVE, "jump"], false],
  ["10 words, if varied", [...FIVE, "rabbit", "mole", "squirrel", "vole", "falcon"], true],
])("100 seeds give 30 different grids of %s", (_, words, varied) => {
  const grids = Array.from({ length: 100 }, (_, seed) => JSON.stringify(layOutCrossword(words, { seed, varied })));
  expect(new Set(grids).size).toBeGreaterThanOrEqual(30);
});

test("a varied grid is larger than the smallest", () => {
  const words = [...FIVE, "rabbit", "mole", "squirrel", "vole", "falcon"];
  const areaOf = (varied: boolean) =>
    [1, 2, 3]
      .map((seed) => layOutCrossword(words, { seed, varied }))
      .reduce((sum, { width, height }) => sum + width * height, 0);
  expect(areaOf(true)).toBeGreaterThan(areaOf(false));
});

test("letters that differ by an accent cross only where nothing else would join their words", () => {
  for (let seed = 0; seed < 20; seed++) {
    const { entries } = layOutCrossword(["käse", "haus", "tür", "schule", "löwe", "vogel"], { lang: "de", seed });
    const letters = entries.flatMap(({ word, row, column, step }) =>
      [...word].map((letter, at) => [`${row + at * step[0]} ${column + at * step[1]}`, letter] as const),
    );
    const grid = new Map(letters);
    const mixed = letters.filter(([square, letter]) => grid.get(square) !== letter);
    // Only its ü can join Tür to the others.
    expect([entries.length, mixed.map(([, letter]) => letter.replace("ü", "u"))]).toEqual([6, ["u"]]);
  }
  expect(layOutCrossword(["été", "mer"], { lang: "fr" }).unplaced).toEqual([]);
});

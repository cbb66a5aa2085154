import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { wordSearchFaults } from "../../test/grid-checks.ts";
import { listsOf, OTHER_ALPHABETS } from "../../test/grid-lists.ts";
import { madeUpList } from "../../test/words.ts";
import { englishPack } from "../en/pack.ts";
import { layOutWordSearch, type WordSearchLayout, type WordSearchOptions } from "./index.ts";

const excluded = englishPack.excluded?.() ?? [];
const ANSWERS = englishPack.answers("normal").filter(({ length }) => length <= 9);
const WAYS = [
  ["easy", 2],
  ["normal", 4],
  ["hard", 8],
] as const;
const anyDirections = fc.constantFrom(...WAYS.map(([name]) => name));
const runs = (numRuns: number) => ({ numRuns, seed: 1 });

function soundLayout(words: readonly string[], options: WordSearchOptions): WordSearchLayout {
  const layout = layOutWordSearch(words, options);
  expect(wordSearchFaults(layout, words, options)).toEqual([]);
  return layout;
}

describe("the check", () => {
  test.each<[string, string, RegExp]>([
    ["nothing in a sound grid", "cat xxx xxx", /^$/],
    ["a missing word", "cot xxx xxx", /cat is not there/],
    ["a second copy, backwards", "cat xxx tac", /cat can be read from 2,2/],
    ["a second copy with an accent", "cat xáx xxt", /cat can be read from 0,0 to 2,2/],
    ["an excluded word", "cat xax oxx", /oat can be read/],
    ["an empty square", "cat xx xxx", /not full/],
  ])("finds %s", (_, rows, fault) => {
    const grid = rows.split(" ").map((row) => [...row]);
    const entries = [{ word: "cat", row: 0, column: 0, step: [0, 1] as const }];
    const faults = wordSearchFaults({ width: 3, height: 3, entries, unplaced: [], grid }, ["cat"], {
      excluded: ["oat"],
    });
    expect(faults.join()).toMatch(fault);
  });
});

test.each(WAYS)(
  "%s places words that fill four fifths of the grid, evenly among its %i directions",
  (directions, ways) => {
    fc.assert(
      fc.property(listsOf(ANSWERS, 16, 30), fc.nat(), (words, seed) => {
        const area = words.join("").length / 0.8;
        const width = Math.ceil(Math.sqrt(area));
        const height = Math.floor(area / width);
        const layout = soundLayout(words, { directions, width, height, excluded, seed });
        expect(layout).toMatchObject({ width, height, unplaced: [] });
        const steps = layout.entries.map(({ step }) => `${step}`);
        const uses = [...new Set(steps)].map((step) => steps.filter((other) => other === step).length);
        expect(uses).toHaveLength(ways);
        expect(Math.max(...uses) - Math.min(...uses)).toBeLessThanOrEqual(2);
      }),
      runs(15),
    );
  },
);

test("the default grid holds every word in at most 17 rows, and has only the list's letters", () => {
  fc.assert(
    fc.property(listsOf(ANSWERS, 3, 30), anyDirections, fc.nat(), (words, directions, seed) => {
      const { entries, width, height, grid } = soundLayout(words, { directions, excluded, seed });
      expect(entries.map(({ word }) => word)).toEqual(words);
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(8);
      expect(height).toBeLessThanOrEqual(17);
      expect(width).toBeLessThanOrEqual(18);
      expect(grid.flat().filter((letter) => !words.join("").includes(letter))).toEqual([]);
    }),
    runs(30),
  );
});

test("words of few letters, which are easily spelt by chance, give a sound grid", () => {
  const lists = fc.array(fc.stringMatching(/^[abc]{1,6}$/), { maxLength: 12 });
  const sizes = fc.option(fc.integer({ min: 2, max: 9 }), { nil: undefined, freq: 2 });
  fc.assert(
    fc.property(lists, anyDirections, sizes, sizes, fc.nat(), (words, directions, width, height, seed) => {
      soundLayout(words, { directions, width, height, excluded: ["cab", "dd"], seed });
    }),
    runs(50),
  );
});

test.each(Object.entries(OTHER_ALPHABETS))("words in %s are all placed", (lang, all) => {
  fc.assert(
    fc.property(listsOf(all.slice(2), 1, 10), anyDirections, fc.nat(), (words, directions, seed) => {
      expect(soundLayout(words, { lang, directions, excluded: all.slice(0, 2), seed }).unplaced).toEqual([]);
    }),
    runs(8),
  );
});

test.each<[string, string[], string[], string?]>([
  ["a word inside another has a place of its own", ["ball", "baseball", "base", "lab"], []],
  ["a palindrome is placed", ["level", "noon", "eve"], []],
  ["a word may hold an excluded one", ["class", "title", "grass"], []],
  ["a list may hold an excluded word", ["oaf", "loaf"], []],
  ["words of two letters are placed", "am an as at be by do go he if in is it me my no of or so to".split(" "), []],
  ["words of one letter repeated are placed", ["aaaa", "aaab", "aa", "ßß"], []],
  ["30 long words are placed", madeUpList(1, "abcdefghijklmnopqrst", 16, 30), []],
  ["a word's reverse is left out", ["stop", "pots", "tops"], ["pots"]],
  ["a word with an earlier one's letters is left out", ["ice cream", "icecream", "its", "it's"], ["icecream", "it's"]],
  ["accents do not make a French word another", ["côte", "côté"], ["côté"], "fr"],
  ["ñ makes a Spanish word another", ["cana", "caña"], [], "es"],
  ["a word of one letter or of 27 is left out", ["a", "cat", "a".repeat(27)], ["a", "a".repeat(27)]],
])("%s", (_, words, unplaced, lang) => {
  for (const [directions] of WAYS) {
    expect(soundLayout(words, { lang, directions, excluded, seed: 1 }).unplaced).toEqual(unplaced);
  }
});

test.each([
  ["aa", /^[a-c]+$/],
  ["жж", /^\p{Script=Cyrillic}+$/u],
  ["ßß", /^[ßqxz]+$/],
])("%s cannot fill a grid itself, so it borrows letters", (word, letters) => {
  expect(soundLayout([word], { seed: 1 }).grid.flat().join("")).toMatch(letters);
});

test("an excluded word is kept out whatever its case and accents", () => {
  const words = ["teeth", "theme", "these"];
  const spells = (options: WordSearchOptions) =>
    wordSearchFaults(layOutWordSearch(words, { seed: 1, ...options }), words, { excluded: ["set"] }).length > 0;
  expect([spells({}), spells({ excluded: ["SÉT"] })]).toEqual([true, false]);
});

test("a size is kept, and the words that do not fit it are named", () => {
  const words = ["elephant", "cat", "dog", "hen", "pig", "yak"];
  const { width, height, entries, unplaced } = soundLayout(words, { width: 3, height: 3, seed: 1 });
  expect([width, height, entries.length >= 3, unplaced[0]]).toEqual([3, 3, true, "elephant"]);
  expect(soundLayout(words, { width: 4, seed: 1 })).toMatchObject({ width: 4, unplaced: [] });
  expect(soundLayout(words, { height: 4, seed: 1 })).toMatchObject({ height: 4, unplaced: [] });
});

test("an empty list gives an empty layout", () => {
  expect(layOutWordSearch([])).toEqual({ width: 0, height: 0, entries: [], unplaced: [], grid: [] });
});

test.each<[object, RegExp]>([
  [{ width: 27 }, /width to a whole number from 2 to 26/],
  [{ width: 7.5 }, /width/],
  [{ height: 0 }, /height to a whole number from 2 to 50/],
  [{ height: Number.NaN }, /height/],
  [{ directions: "constructor" }, /easy, normal or hard/],
  [{ excluded: [..."abcqxz"].flatMap((a) => [..."abcqxz"].map((b) => a + b)) }, /Exclude fewer/],
])("bad options say what to do: %#", (options, advice) => {
  expect(() => layOutWordSearch(["aa"], options)).toThrow(RangeError);
  expect(() => layOutWordSearch(["aa"], options)).toThrow(advice);
});

test("a long list says what to do", () => {
  expect(() => layOutWordSearch(ANSWERS.slice(0, 31))).toThrow(/Split it/);
});

test("a seed gives one grid, and other seeds put the words elsewhere", () => {
  const layOut = (seed: number) => layOutWordSearch(["otter", "heron", "stoat", "badger", "weasel"], { seed });
  expect(layOut(1)).toEqual(layOut(1));
  expect(new Set(Array.from({ length: 30 }, (_, seed) => JSON.stringify(layOut(seed).entries))).size).toBe(30);
});

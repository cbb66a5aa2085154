import { describe, expect, test, vi } from "vitest";
import { readWordSources } from "../../scripts/word-sources.ts";
import { englishCommonness } from "./commonness.ts";
import {
  defineEnglishWord,
  englishAnswers,
  englishDictionary,
  englishThemes,
  englishWords,
  LEVELS,
  LearndleKeywords,
} from "./index.ts";

describe("englishWords", () => {
  test("is the normal level by default", () => {
    expect(englishWords()).toBe(englishWords("normal"));
  });

  test.each(LEVELS)("pairs each %s word with its own definition", (level) => {
    const { definitions } = readWordSources();
    expect(englishWords(level)).toEqual(englishAnswers(level).map((word) => ({ word, clue: definitions.get(word) })));
  });

  test.each(["tough", "constructor", ""])("refuses the level %j", (level) => {
    expect(() => englishWords(level)).toThrow(RangeError);
    expect(() => englishAnswers(level)).toThrow(RangeError);
  });
});

test.each([4, 5, 6, 7, 8])("the module of %i letters has that length's words and dictionary", async (length) => {
  const { words, dictionary } = await import(`./lengths/${length}.ts`);
  expect(words).toEqual(englishWords().filter(({ word }) => word.length === length));
  expect(dictionary).toEqual(englishDictionary(length));
});

test("a caller cannot reorder the shared lists", () => {
  for (const list of [englishWords(), englishDictionary(5), englishThemes(), englishThemes()[0].words]) {
    expect(() => list.reverse()).toThrow(TypeError);
  }
});

test.each([
  ["tiger", "a big cat with orange and black stripes"],
  [" Tiger ", "a big cat with orange and black stripes"],
  ["aardvark", "an African animal with a long snout that eats ants"],
  ["zoom", "to move very fast"],
  ["tige", undefined],
  ["iger", undefined],
  ["tigers", undefined],
  ["constructor", undefined],
  ["zone: an area set aside for a purpose\nzoom", undefined],
  ["", undefined],
])("defineEnglishWord(%j)", (word, definition) => {
  expect(defineEnglishWord(word)).toBe(definition);
});

test("a definition is the same at the first look-up as after many", async () => {
  vi.resetModules();
  const { defineEnglishWord: define } = await import("./answers.ts");
  const lookUp = () => ["otter", " Zone ", "qqqq", "constructor"].map((word) => define(word));
  const first = lookUp();
  expect(first.map((definition) => typeof definition)).toEqual(["string", "string", "undefined", "undefined"]);
  expect(Array.from({ length: 100 }, lookUp).at(-1)).toEqual(first);
});

describe("englishDictionary", () => {
  test.each(["cats", "teeth", "color", "colour", "jumping", "realised", "spikes"])("has %s", (word) => {
    expect(englishDictionary(word.length)).toContain(word);
  });

  test.each([
    ["words with accents", "cafe melee saute voila cliche eclair sauteed jalapeno"],
    ["variants", "donut snuck shorn eyrie donuts dwarves yoghurt"],
    ["short forms", "tech intro admin morph maths admins"],
    ["informal and recent words", "carb comms rebar umami sudoku biryani lockdown"],
  ])("has %s", (_kind, words) => {
    expect(words.split(" ").filter((word) => !englishDictionary(word.length).includes(word))).toEqual([]);
  });

  test.each([3, 9, 4.5, -1, Number.NaN])("is empty for length %d", (length) => {
    expect(englishDictionary(length)).toEqual([]);
  });
});

describe("englishCommonness", () => {
  test.each([
    ["crane", "crake"],
    ["donut", "aalii"],
    ["tiger", "tigers"],
    ["breed", "baked"],
    ["chaos", "boxes"],
    ["focus", "flies"],
    ["hero", "hers"],
    ["umbrella", "stopping"],
  ])("puts %s well above %s", (likely, unlikely) => {
    expect(englishCommonness(likely)).toBeGreaterThan(1.5 * englishCommonness(unlikely));
  });

  test("is 1 for an answer, given in either case", () => {
    const answers = englishAnswers().filter((word) => word.length <= 8);
    expect(answers.filter((word) => englishCommonness(` ${word.toUpperCase()}`) !== 1)).toEqual([]);
  });

  test.each(["zzzzz", "cat", "constructor", ""])("is small, but above 0, for %j", (word) => {
    expect(englishCommonness(word)).toBeGreaterThan(0);
    expect(englishCommonness(word)).toBeLessThan(0.001);
  });
});

describe("LearndleKeywords.generateRandomKeyword", () => {
  const { generateRandomKeyword } = LearndleKeywords;

  test.each([4, 5, 6])("gives a normal word of %i letters", (length) => {
    const word = generateRandomKeyword(length);
    expect(word).toHaveLength(length);
    expect(englishWords().map((entry) => entry.word)).toContain(word);
  });

  test("follows the seed", () => {
    const deal = () => [..."abcdefghij"].map((seed) => generateRandomKeyword(5, { seed }));
    expect(deal()).toEqual(deal());
    expect(new Set(deal()).size).toBeGreaterThan(5);
  });

  test.each([3, 7, 4.5, Number.NaN, "5", undefined])("refuses the length %j", (length) => {
    expect(() => generateRandomKeyword(length)).toThrow(RangeError);
  });
});

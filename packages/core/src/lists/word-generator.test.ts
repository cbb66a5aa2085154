import fc from "fast-check";
import { expect, test } from "vitest";
import { WordLength } from "../words/word-length.ts";
import { parseWordList } from "./parse-word-list.ts";
import { WordGenerator } from "./word-generator.ts";

const draw = (count, next) => Array.from({ length: count }, next);

test("no word repeats until all are dealt, whatever duplicates the list has", () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(..."abcdefgh"), { minLength: 1 }), fc.string(), (words, seed) => {
      const generator = new WordGenerator(words, { seed });
      const unique = [...new Set(words)].sort();
      for (const _pass of [1, 2, 3]) expect(draw(unique.length, () => generator.getWord()).sort()).toEqual(unique);
    }),
    { seed: 1 },
  );
});

test("a parsed list deals as its words do", () => {
  const [parsed, plain] = [parseWordList("Pear: green\nplum: red"), ["pear", "plum"]].map((words) => {
    const generator = new WordGenerator(words, { seed: "a" });
    return draw(6, () => generator.getWord());
  });
  expect(parsed).toEqual(plain);
});

test("a seed gives the same words in every release", () => {
  const generator = new WordGenerator(["pear", "plum", "fig", "lime", "date"], { seed: "a" });
  expect(draw(5, () => generator.getWord())).toMatchInlineSnapshot(`
    [
      "date",
      "plum",
      "lime",
      "pear",
      "fig",
    ]
  `);
});

test("neighbouring seeds do not favour a first word", () => {
  const firsts = draw(3000, (_, seed) => new WordGenerator(["a", "b", "c"], { seed }).getWord());
  for (const word of "abc") expect(Math.abs(firsts.filter((first) => first === word).length - 1000)).toBeLessThan(100);
});

test("a generator needs a list with a word in it", () => {
  expect(() => new WordGenerator([])).toThrow("at least one word");
  expect(() => new WordGenerator("pear plum")).toThrow("fromText");
});

test("WordLength draws evenly from min to max inclusive", () => {
  const lengths = new WordLength(4, 6, { seed: "a" });
  const drawn = draw(3000, () => lengths.generate());
  expect(new Set(drawn)).toEqual(new Set([4, 5, 6]));
  for (const length of [4, 5, 6])
    expect(Math.abs(drawn.filter((each) => each === length).length - 1000)).toBeLessThan(100);
});

test.each([
  [6, 4],
  [0, 3],
  [1.5, 3],
  [4, Number.NaN],
])("WordLength(%d, %d) throws", (min, max) => {
  expect(() => new WordLength(min, max)).toThrow(RangeError);
});

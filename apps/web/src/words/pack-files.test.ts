import { englishDictionary } from "@wordgames/core/en";
import { expect, test } from "vitest";
import { packWords, unpackWords, withAnswers, withoutAnswers } from "./pack-files.ts";

test.each([[[]], [["cat", "cot", "cot", "bat"]], [["élève", "élire", "cœurs"]], [englishDictionary(5)]])(
  "a packed list comes back whole and in order (%#)",
  (words) => {
    expect(unpackWords(packWords(words))).toEqual(words);
  },
);

test("words of two lengths are refused, since they could not be told apart again", () => {
  expect(() => packWords(["cat", "cats"])).toThrow('"cat" and "cats" differ in length.');
});

test("a dictionary leaves out its answers, and comes back whole with them", () => {
  const rest = withoutAnswers(["bat", "cat", "cot"], ["cot", "bat"]);
  expect(rest).toEqual(["cat"]);
  expect(withAnswers(rest, ["cot", "bat"])).toEqual(["bat", "cat", "cot"]);
});

test.each([[["cot", "bat", "cat"]], [["bat", "cot"]]])("%j is refused, since it would come back changed", (words) => {
  expect(() => withoutAnswers(words, ["cat"])).toThrow("must be sorted and hold every answer");
});

import { englishDictionary } from "@wordgames/core/en";
import { expect, test } from "vitest";
import { packWords, unpackWords } from "./pack-files.ts";

test.each([[[]], [["cat", "cot", "cot", "bat"]], [["élève", "élire", "cœurs"]], [englishDictionary(5)]])(
  "a packed list comes back whole and in order (%#)",
  (words) => {
    expect(unpackWords(packWords(words))).toEqual(words);
  },
);

test("words of two lengths are refused, since they could not be told apart again", () => {
  expect(() => packWords(["cat", "cats"])).toThrow('"cat" and "cats" differ in length.');
});

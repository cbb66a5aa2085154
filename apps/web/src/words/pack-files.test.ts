import { englishDictionary } from "@wordgames/core/en";
import { expect, test } from "vitest";
import { packWords, unpackWords } from "./pack-files.ts";

test.each([
  [[]],
  [["cat", "cats", "ca", "zebra", "cat"]],
  [["internationally", "internationalism", "élève", "élèves", "ice cream"]],
  [englishDictionary(5)],
])("a packed list comes back whole and in order (%#)", (words) => {
  expect(unpackWords(packWords(words))).toEqual(words);
});

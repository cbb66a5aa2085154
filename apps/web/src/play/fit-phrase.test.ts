import { expect, test } from "vitest";
import { fitPhrase } from "./fit-phrase.ts";

const SETTING = { tileHeight: 1, wordGap: 0.6, lineGap: 0, smallestUnbroken: 20 };

test.each([
  ["a short word is as large as is allowed", [3], 320, 200, 60],
  ["a longer one fills its line", [10], 327, 200, 30],
  ["a phrase takes more lines while there is room", [3, 3, 3], 320, 200, 60],
  ["and shrinks when there is not", [3, 3, 3], 320, 100, 45],
  ["a very long word is broken", [64], 320, 200, 20],
  ["and shrinks to stay inside", [64], 320, 70, 17],
  ["no tile is too small to read", [64], 320, 10, 14],
])("%s", (_, words, width, height, size) => {
  expect(fitPhrase(words, { width, height }, 60, SETTING).size).toBe(size);
});

test("it asks for the height that the smallest tiles need", () => {
  expect(fitPhrase([64], { width: 320, height: 10 }, 60, SETTING).leastHeight).toBe(4 * 14);
});

import { expect, test } from "vitest";
import { readPattern, readRows } from "../src/typed-puzzle.ts";

test.each([
  [" _ a _ _ e ", "_a__e"],
  ["__e _r__m", "__e _r__m"],
  ["_ _a_", "_ _a_"],
  ["_ _ e   _ r _ _ m", "__e _r__m"],
  ["_ _ e / _ r _ _ m", "__e _r__m"],
  ["m e\u0300 _ e", "me\u0300_e"],
  ["", ""],
])("the pattern %j is %j", (typed, pattern) => {
  expect(readPattern(typed)).toBe(pattern);
});

test.each([
  [["queues=_ u _ _ e _", "number n u m b e r"]],
  [["queues=_", ..."u__e_", "number", ..."number"]],
  [["queues", "_u__e_ n u m b e r = n u m b e r"]],
])("%j is two rows", (typed) => {
  expect(readRows(typed)).toEqual([
    { guess: "queues", clue: "_u__e_" },
    { guess: "number", clue: "number" },
  ]);
});

test("a guess without its feedback is no row", () => {
  expect(readRows(["crane - Y - - G moist"])).toBeUndefined();
});

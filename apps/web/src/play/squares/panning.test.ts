import { expect, test } from "vitest";
import { shiftFor } from "./panning.ts";
import { squareSize } from "./square-size.ts";

test.each([
  ["a word in view stays put", [100, 200], [100, 130], 0],
  ["a word past the end comes wholly in", [250, 400], [250, 280], 120],
  ["a word before the start comes wholly in", [-50, 100], [70, 100], -70],
  ["of a word that is too long, the cursor comes in", [0, 600], [400, 430], 150],
] as const)("panning: %s", (_, word, cursor, shift) => {
  expect(shiftFor([0, 300], word, cursor, 20)).toBe(shift);
});

test("only a grid whose squares would be too small to tap is enlarged", () => {
  const [room, large] = [
    { width: 350, height: 300 },
    { rows: 20, columns: 20 },
  ];
  expect(squareSize(room, { rows: 9, columns: 12 }, true)).toEqual({ pixels: 28, isCramped: false, pans: false });
  expect(squareSize(room, large, true)).toEqual({ pixels: 32, isCramped: true, pans: true });
  expect(squareSize(room, large, false)).toEqual({ pixels: 14, isCramped: true, pans: false });
});

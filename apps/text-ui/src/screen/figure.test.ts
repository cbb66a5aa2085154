import { FIGURES } from "@wordgames/core/menu";
import { expect, test } from "vitest";
import { drawFigure } from "./figure.ts";

test.each(FIGURES)("each of the seven parts adds to the %s, which keeps its size", (figure) => {
  const stages = Array.from({ length: 8 }, (_, parts) => drawFigure(figure, parts));
  const strokes = stages.map((lines) => lines.join("").replaceAll(" ", "").length);
  expect(strokes.filter((count, at) => at > 0 && count <= strokes[at - 1])).toEqual([]);
  expect(new Set(stages.flat().map((line) => line.length))).toEqual(new Set([9]));
});

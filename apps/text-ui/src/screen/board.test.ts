import { gameNamed, Series } from "@wordgames/core";
import { expect, test } from "vitest";
import fourBoards from "../../../../examples/four-boards/game.js";
import { uiFor } from "../ui.ts";
import { drawSeries } from "./screen.ts";

test("four boards stand side by side, and fit 80 by 24 up to the last guess", () => {
  const series = new Series({ game: fourBoards, words: [], secret: "crane moist bulky fjord" });
  for (const guess of ["moist", "aaaaa", "bbbbb", "ccccc", "ddddd", "eeeee", "fffff"]) series.send(guess);
  const before = series.getSnapshot();
  series.send("crank");
  const lines = drawSeries(series, before, uiFor({}));
  expect(lines.slice(1, 3).map((line) => line.trim().split(/ {2,}/))).toEqual([
    Array(4).fill("1. m o i s t"),
    ["- - - - -", "G G G G G", "- - - - -", "- Y - - -"],
  ]);
  expect(lines).toEqual(expect.arrayContaining(["  Tries left: 1", "1 of 4 boards solved."]));
  // A blank line and the prompt follow.
  expect(lines.length + 2).toBeLessThanOrEqual(24);
  expect(Math.max(...lines.map((line) => line.length))).toBeLessThan(80);
});

test("Spell has the sentence and the first letter under its question, and the whole sentence with the result", () => {
  const words = [{ word: "Otter", clue: "Swims well", sentence: "An otter ate the fish." }];
  const series = new Series({ game: gameNamed("spell"), words, dictionary: ["elephant"] });
  function after(line: string): string {
    const before = series.getSnapshot();
    series.send(line);
    return drawSeries(series, before, uiFor({})).join("\n");
  }
  expect(after("elephant")).toMatch(/Swims well\n {2}An _+ ate the fish\.\n {2}It starts with "o"\./);
  expect(after("otter")).toMatch(/Remember the capital letter: Otter.*An otter ate the fish\..*You won/s);
});

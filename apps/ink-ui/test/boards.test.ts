import { defineGame } from "@wordgames/core";
import { expect, test } from "vitest";
import fourBoards from "../../../examples/four-boards/game.js";
import wordLadder from "../../../examples/word-ladder/game.js";
import { play } from "./window.tsx";

const FOUR = { game: fourBoards, words: [], secret: "crane moist bulky fjord" };

test("four boards stand side by side in 80 by 24, with all nine rows and the keyboard", async () => {
  const { type } = play(FOUR);
  const shown = await type("moist\raaaaa\rbbbbb\rccccc\rddddd\reeeee\rfffff\rcrank\rfj");
  const rows = shown.split("\n");
  expect(rows.find((row) => row.includes("[M]"))).toMatch(/M.*T.*\[M\]\[O\]\[I\]\[S\]\[T\].*M.*T.*M.*\(O\).*T/);
  expect(rows.filter((row) => /(F +J.*){3}/.test(row))).toHaveLength(1);
  expect(shown).toContain("1 of 4 boards solved.");
  expect(shown).toMatch(/Z.*X.*V/);
  expect(await type("ord\r")).toContain("crane moist bulky fjord");
});

test("and in the smallest window, where only the latest rows fit", async () => {
  const { type } = play(FOUR, { columns: 40, rows: 12 });
  expect(await type("crane\rmoist\rbu")).toContain("2 of 4 boards solved.");
});

test.each([{}, { columns: 40, rows: 12 }])(
  "a board's note and an own game's feedback stay in view in %j",
  async (size) => {
    const puzzle = { setup: { secret: "ward", ladder: ["cold", "cord", "card"] } };
    expect(await play({ game: wordLadder, words: [], puzzle }, size).type("cord\r")).toMatch(/From COLD to/);
    const game = defineGame({ name: "first", title: "First", feedback: (guess) => `#${guess[0]}` });
    const shown = await play({ game, words: [], secret: "slate" }, size).type("crane\rmoist\r");
    expect(shown).toMatch(/C.*R.*A.*N.*E.*#c.*\n(.*\n)*.*M.*O.*I.*S.*T.*#m/);
  },
);

import { gameNamed } from "@wordgames/core";
import { drawingOf, squareName } from "@wordgames/core/board";
import { describe, expect, test } from "vitest";
import { entryAt, firstCursor, moveCursor } from "../src/grids/crossword-cursor.ts";
import { lineTowards } from "../src/grids/search-selection.ts";

const NAMED = {
  "→": { type: "arrow", step: [0, 1] },
  "↓": { type: "arrow", step: [1, 0] },
  "↑": { type: "arrow", step: [-1, 0] },
  "⌫": { type: "backspace" },
  "⇥": { type: "next" },
  "⇤": { type: "previous" },
  "↵": { type: "next-unfilled" },
  " ": { type: "space" },
  "?": { type: "reveal-letter" },
  "!": { type: "check-word" },
};

/** Plays some keys on a grid with `otter` across, and `owl` and `rat` down from its ends. */
function after(keys: string, setup: object = { secrets: ["otter", "owl", "rat"], places: "00a00d04d" }) {
  const game = gameNamed("crossword").start(setup);
  let cursor = firstCursor(drawingOf(game.view()));
  for (const key of keys) {
    const change = moveCursor(drawingOf(game.view()), cursor, NAMED[key] ?? { type: "letter", letter: key });
    if (change.move) expect(game.guess(change.move).ok).toBe(true);
    cursor = change.cursor;
  }
  const board = drawingOf(game.view());
  const rows = board.squares.map((row) => row.map((square) => (square ? (square.letter ?? "_") : "")).join(""));
  return `${rows.join(" ")} ${entryAt(board, cursor).id} ${squareName(cursor)}`;
}

describe("a crossword's cursor", () => {
  test.each([
    ["moves along as letters are typed", "ot", "ot___ __ __ 1a c1"],
    ["stays at the end of the word", "otter", "otter __ __ 1a e1"],
    ["takes a whole word over the letters of another", "otter⇥owl", "otter w_ l_ 1d a3"],
    ["erases its own letter, and then the one before", "otter⌫⌫", "ott__ __ __ 1a d1"],
    ["erases nothing at the start", "⌫", "_____ __ __ 1a a1"],
    ["turns only where two words cross", " ", "_____ __ __ 1d a1"],
    ["does not turn elsewhere", "→ ", "_____ __ __ 1a b1"],
    ["jumps over squares that take no letter", "↓→", "_____ __ __ 2d e2"],
    ["stays at the edge", "→↑", "_____ __ __ 1a b1"],
    ["goes round the clues, both ways", "⇤⇥⇥", "_____ __ __ 1d a1"],
    ["passes over full words on Enter", "⇥owl⇤↵", "o____ w_ l_ 2d e1"],
    ["types past a revealed letter, and cannot erase it", "?⌫⌫xt", "ot___ __ __ 1a c1"],
    ["changes a letter that a check found wrong", "ox!⌫", "o____ __ __ 1a b1"],
  ])("%s", (_, keys, expected) => {
    expect(after(keys)).toBe(expected);
  });

  test("does not turn at the space in a phrase, though a word crosses there", () => {
    const setup = { secrets: ["sea cow", "cat"], places: "00a03d" };
    expect(after("sea cow", setup)).toBe("seacow _ _ 1a f1");
    expect(after("→→→ ", setup)).toBe("______ _ _ 2d d1");
  });

  test.each([
    ["fr", "cœur", "coeur"],
    ["fr", "poète", "poete"],
    ["de", "schlüssel", "schluessel"],
    ["de", "süß", "suess"],
    ["de", "straße", "strasse"],
    ["de", "feuer", "feuer"],
  ])("in %s takes %s as %s", (lang, word, keys) => {
    // A second word keeps the game going, so that the grid shows what was typed.
    const [typed] = after(keys, { secrets: [word, `${word[0]}xx`], places: "00a00d", lang }).split(" ");
    expect(typed).toBe(word.replace("è", "e"));
  });
});

test.each([
  [{ row: 2, column: 2 }, "c3"],
  [{ row: 3, column: 5 }, "c3 d3 e3 f3"],
  [{ row: 4, column: 5 }, "c3 d4 e5 f6"],
  [{ row: 0, column: 2 }, "c3 c2 c1"],
  [{ row: 0, column: 5 }, "c3 d2 e1"],
])("a drag in a word search to %j keeps to a straight line inside the grid", (to, names) => {
  const board = { grid: Array(6).fill([..."abcdef"]) };
  expect(lineTowards(board, { row: 2, column: 2 }, to).map(squareName).join(" ")).toBe(names);
});

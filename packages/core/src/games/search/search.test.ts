import { expect, test } from "vitest";
import { played } from "../../../test/games.ts";
import { spokenBoard } from "../../board/views.ts";
import { resultOf } from "../../records/game-result.ts";
import { gameNamed } from "../catalogue.ts";
import { restoreGame } from "../restore.ts";

const SETUP = {
  secrets: ["bee", "ox", "sea cow"],
  letters: ["seacow", "bqqqxq", "qeqqqq", "qqeqqq"].join(""),
  width: 6,
};
const BY_CLUES = { ...SETUP, cluesOnly: true, clues: ["Bees buzz", "It pulls a plough", "A manatee"] };
const search = (moves = [], setup = SETUP) => played("search", setup, moves);

test.each(["a2 c4", "c4 a2", "A2-C4", "a2 to c4", "bee a2", "a2 BEE", "bee, a2", "bee a2 c4"])(
  "%j finds a word",
  (line) => {
    const game = search();
    expect(game.guess(line).remark).toEqual({ tone: "good", text: 'You found "bee". 2 words to go.' });
    expect(game.toJSON().moves).toEqual(["a2 c4"]);
    expect(game.view().entries[0].squares).toEqual([1, 2, 3].map((row) => ({ row, column: row - 1 })));
  },
);

test.each([
  ["bee", "not-a-move"],
  ["a2", "not-a-move"],
  ["a2 b3 c4", "not-a-move"],
  ["a1 c2", "not-a-move"],
  ["bee g1", "not-a-move"],
  ["bee a0", "not-a-move"],
  ["bee c4", "not-there"],
  ["sea a1", "not-there"],
  ["a1 c1", "not-there"],
  ["a1 a1", "not-there"],
  ["ox e1", "repeated"],
])("%j is refused as %s, at no cost", (line, code) => {
  const game = search(["e1 e2"]);
  expect(game.guess(line)).toMatchObject({ ok: false, code });
  expect(game.view()).toEqual(search(["e1 e2"]).view());
});

test("finding every word wins, and a hint is help with its word alone", () => {
  const game = search(["sea cow a1"]);
  expect(gameNamed("search").hint(game)).toBe('"bee" starts at a2.');
  for (const line of ["bee a2", "e2 e1"]) game.guess(line);
  expect(resultOf(restoreGame(JSON.stringify(game)), gameNamed("search"))).toMatchObject({
    status: "won",
    wrong: 1,
    words: [
      { word: "bee", found: true, assisted: true },
      { word: "ox", found: true, assisted: false },
      { word: "sea cow", found: true, assisted: false },
    ],
  });
});

test("a view tells where a word is only once it is found or the game is over", () => {
  const game = search();
  expect(game.view().entries).toEqual(SETUP.secrets.map((word) => ({ word, found: false })));
  expect(game.giveUp().entries.map(({ squares }) => squares.length)).toEqual([3, 2, 6]);
});

test("with only clues, nothing names a word that is still to find", () => {
  const game = search([], BY_CLUES);
  expect(game.view().entries.map(({ clue }) => clue)).toEqual([
    "____s buzz (3)",
    "It pulls a plough (2)",
    "A manatee (3,3)",
  ]);
  const said = [gameNamed("search").hint(game), JSON.stringify(game.view()), spokenBoard(game.view())];
  expect(said.join()).not.toMatch(/bee|sea cow|"ox"/i);
  expect(game.guess("bee a1").message.replace("bee", "ant")).toBe(game.guess("ant a1").message);
  expect(game.guess("bee a2").view.entries[0]).toMatchObject({ word: "bee", clue: "Bees buzz (3)" });
});

test("a word inside another can be found there too", () => {
  const game = search(["e1 h1"], { secrets: ["ball", "baseball"], letters: "baseballballqqqq", width: 8 });
  expect(game.view().entries.map(({ found }) => found)).toEqual([true, false]);
});

test.each([
  ["fr", "cœur", "coeur"],
  ["de", "bär", "BAER"],
  ["es", "delfín", "delfin"],
  ["hi", "किताब", "किताब"],
])("%s: %s is found as %s, and is saved with its grid", (lang, secret, typed) => {
  const [{ row, column }] = search([], { secret, lang }).giveUp().entries[0].squares;
  const game = search([`${typed} ${"abcdefghijklmnop"[column]}${row + 1}`], { secret, lang });
  expect(restoreGame(JSON.stringify(game)).view()).toEqual({ ...game.view(), status: "won" });
});

test.each([
  [{ ...SETUP, width: 5 }, "whole rows"],
  [{ ...SETUP, letters: SETUP.letters.replace("q", "\x1b") }, "whole rows"],
  [{ ...SETUP, secrets: ["cat"] }, "not in the grid"],
  [{ ...SETUP, directions: "sideways" }, "easy, normal, hard"],
])("the setup %j is refused", (setup, fault) => {
  expect(() => search([], setup)).toThrow(fault);
});

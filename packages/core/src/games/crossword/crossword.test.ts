import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { played } from "../../../test/games.ts";
import { drawingOf, spokenBoard } from "../../board/views.ts";
import { resultOf } from "../../records/game-result.ts";
import { gameNamed } from "../catalogue.ts";
import { restoreGame } from "../restore.ts";

//  o t t e r
//  w . . . a
//  l . . . t
const SETUP = {
  secrets: ["otter", "owl", "rat"],
  places: "00a00d04d",
  clues: ["Otters swim", "It hoots", "A big mouse"],
};
const crossword = (moves = [], setup = SETUP) => played("crossword", setup, moves);
const rowsOf = (game) =>
  game.view().squares.map((row) => row.map((each) => (each ? (each.letter ?? "_") : ".")).join(""));
const marksOf = (game) =>
  game
    .view()
    .squares.flat()
    .flatMap((each) => each?.mark ?? []);
const wordsOf = (game) => resultOf(game, gameNamed("crossword")).words;

test("the board has numbered entries, with their words blanked in their clues", () => {
  const board = drawingOf(crossword().view());
  expect(board.entries.map(({ id, label, clue, lengths }) => [id, label, clue, lengths])).toEqual([
    ["1a", "1 across", "____s swim", "5"],
    ["1d", "1 down", "It hoots", "3"],
    ["2d", "2 down", "A big mouse", "3"],
  ]);
  expect(board.squares[0]).toEqual([
    { letter: null, number: 1 },
    ...Array(3).fill({ letter: null }),
    { letter: null, number: 2 },
  ]);
  expect(spokenBoard(crossword(["2d rat"]).view())).toContain(
    "1 across: ____s swim (5): blank, blank, blank, blank, r.",
  );
});

test("a view tells neither a word nor whether an entry is right, until the game is over", () => {
  const [right, wrong] = [crossword(["2d rat"]), crossword(["2d ram"])];
  expect(JSON.stringify(right.view())).not.toMatch(/otter|owl/i);
  expect(JSON.stringify(wrong.view()).replaceAll("ram", "rat").replace('"m"', '"t"')).toBe(
    JSON.stringify(right.view()),
  );
  expect(right.giveUp().entries.map(({ word, clue }) => `${word}: ${clue}`)[0]).toBe("otter: Otters swim");
});

test.each([
  "1a otter",
  "1A OTTER",
  "1 across otter",
  "1-across: otter",
  " 1 a  otter ",
  "1. otter",
  "1 otter",
  "1a=otter",
])("%j writes a word", (line) => {
  const game = crossword([line]);
  expect([rowsOf(game)[0], game.toJSON().moves]).toEqual(["otter", ["1a otter"]]);
});

test.each([
  ["otter", "not-a-move"],
  ["", "not-a-move"],
  ["1 down", "not-a-move"],
  ["/check 1a now", "not-a-move"],
  ["3a otter", "no-such-entry"],
  ["2a rat", "no-such-entry"],
  ["1 seal", "no-such-entry"],
  ["/reveal 1", "no-such-entry"],
  ["1a seal", "wrong-length"],
  ["1a:6 s", "wrong-length"],
  ["1a:1 se", "wrong-length"],
  ["1a ot?er", "not-a-letter"],
  ["1a _____", "repeated"],
  ["/check", "nothing-to-check"],
  ["/check 2d", "nothing-to-check"],
  ["1".repeat(100_000), "no-such-entry"],
])("line %# is refused as it should be, at no cost", (line, code) => {
  const game = crossword();
  expect(game.guess(line)).toMatchObject({ ok: false, code });
  expect(game.view()).toEqual(crossword().view());
});

test("a wrong word stays until it is changed, and the game is won when all are right", () => {
  const game = crossword(["1a otter", "1d owl"]);
  expect(game.guess("2d cat").remark.text).toMatch(
    /^The grid is full, but something is wrong.*That changed 1 across too/,
  );
  expect([game.view().status, rowsOf(game)]).toEqual(["playing", ["ottec", "w...a", "l...t"]]);
  expect(game.guess("2d:1 r").view.status).toBe("won");
  expect(wordsOf(game).every(({ found, assisted }) => found && !assisted)).toBe(true);
  expect(game.guess("1a seals").code).toBe("game-over");
});

test("a check marks letters, is help with that word alone, and keeps the misspelling", () => {
  const game = crossword(["1a otter", "2d ret"]);
  expect(game.guess("/check 2d").remark).toEqual({ tone: "bad", text: "1 letter is wrong in 2 down." });
  expect(marksOf(game)).toEqual(["right", "wrong", "right"]);
  expect(game.guess("2d cat")).toMatchObject({
    code: "known-letter",
    message: 'You know that letter 1 of 2 down is "r".',
  });
  game.guess("2d _a_");
  expect([rowsOf(game), marksOf(game)]).toEqual([
    ["otter", "_...a", "_...t"],
    ["right", "right"],
  ]);
  game.guess("1d owl");
  expect(wordsOf(game).map(({ assisted, misspellings }) => [assisted, misspellings])).toEqual([
    [false, []],
    [false, []],
    [true, ["ret"]],
  ]);
});

test("checking the grid leaves out the words that have only the letters of others", () => {
  const game = crossword(["1a otter", "/check"]);
  game.giveUp();
  expect(wordsOf(game).map(({ found, assisted }) => [found, assisted])).toEqual([
    [true, true],
    [false, false],
    [false, false],
  ]);
});

test("a wrong letter at a crossing is a misspelling only of the word that it was typed in", () => {
  const game = crossword(["1a otter", "2d cat"]);
  for (const each of [game, crossword(gameNamed("crossword").shortestMoves(game))]) {
    each.giveUp();
    expect(wordsOf(each).map(({ found, misspellings }) => [found, misspellings])).toEqual([
      [false, []],
      [false, []],
      [false, ["cat"]],
    ]);
  }
});

test("a reveal gives the first letter that is not right, one that is named, or the word", () => {
  expect(rowsOf(crossword(["1a oxxxx", "/reveal 1a"]))[0]).toBe("otxxx");
  expect(crossword(["1a otter", "/reveal"]).toJSON().moves.at(-1)).toBe("/reveal 1d");
  expect(rowsOf(crossword(["/reveal 1a:4"]))[0]).toBe("___e_");
  expect(marksOf(crossword(["1a oxxxx", "/REVEAL 1 across ALL"]))).toEqual(["right", ...Array(4).fill("revealed")]);
});

describe("letters follow the language", () => {
  test.each([
    ["fr", "cœur", "coeur", "4"],
    ["fr", "arc-en-ciel", "arc en ciel", "3-2-4"],
    ["fr", "élève", "ELEVE", "5"],
    ["de", "straße", "strasse", "6"],
    ["de", "rüssel", "ruessel", "6"],
    ["de", "der bär", "derbaer", "3,3"],
    ["en", "o'clock", "oclock", "6"],
    ["tr", "ılık", "ILIK", "4"],
    ["ko", "학교", "학교", "2"],
    ["hi", "किताब", "किताब", "3"],
  ])("%s: %s is won by %s", (lang, secret, typed, lengths) => {
    const game = crossword([`1a ${typed}`], { secrets: [secret], places: "00a", lang });
    expect(restoreGame(JSON.stringify(game)).view()).toMatchObject({
      status: "won",
      entries: [{ lengths, word: secret }],
    });
  });

  test("letters that were typed apart stay apart when the game is saved in short", () => {
    const setup = { secrets: ["cœur"], places: "00a", lang: "fr" };
    const game = crossword(
      [..."coer"].map((letter, at) => `1a:${at + 1} ${letter}`),
      setup,
    );
    expect(rowsOf(crossword(gameNamed("crossword").shortestMoves(game), setup))).toEqual(["coer"]);
  });

  test("n is not ñ in Spanish", () => {
    expect(crossword(["1a pina"], { secrets: ["piña"], places: "00a", lang: "es" }).view().status).toBe("playing");
  });
});

test.each([
  [{ ...SETUP, places: "00a00d" }, "for each word"],
  [{ ...SETUP, places: "00a00d03d" }, "differ where they cross"],
  [{ secrets: ["owl", "owls"], places: "00a00a" }, "same place"],
  [{ secrets: ["owl", "owl"] }, "twice"],
  [{ secrets: ["owl", "cat"] }, "no place in the grid"],
  [{ secrets: [] }, "no secrets"],
])("the setup %j is refused", (setup, fault) => {
  expect(() => crossword([], setup)).toThrow(fault);
});

test("the shortest moves lead to the same result, and cannot be shortened again", () => {
  const square = fc.constantFrom(
    ...["1a:1 o", "1a:2 t", "1a:3 t", "1a:4 e", "1a:5 r", "1d:2 w", "1d:3 l", "1d:1 o", "2d:1 r", "2d:2 a", "2d:3 t"],
  );
  const slip = square.chain((move) => fc.constantFrom("x", "_", "é").map((letter) => move.slice(0, -1) + letter));
  const help = fc.constantFrom("/check", "/check 1a", "/check 2d", "/reveal 1d", "/reveal 1a:5", "/reveal 2d all");
  const move = fc.oneof({ arbitrary: square, weight: 12 }, { arbitrary: slip, weight: 4 }, help);
  const { shortestMoves } = gameNamed("crossword");
  fc.assert(
    fc.property(fc.array(move, { maxLength: 60, size: "max" }), (moves) => {
      const game = crossword();
      for (const each of moves) game.guess(each);
      const short = crossword(shortestMoves(game));
      expect([short.view().status, shortestMoves(short)]).toEqual([game.view().status, shortestMoves(game)]);
      expect(short.giveUp().squares).toEqual(game.giveUp().squares);
      expect(wordsOf(short).map(({ found, assisted }) => [found, assisted])).toEqual(
        wordsOf(game).map(({ found, assisted }) => [found, assisted]),
      );
    }),
    { seed: 25, numRuns: 300 },
  );
  expect(shortestMoves(crossword(["1a:1 o", "1a:2 x", "1a:2 t", "1a:3 t"]))).toEqual(["1a ott__"]);
});

import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { GAMES } from "../games/catalogue.ts";
import { madeUpList } from "../solver/test-words.ts";
import { giveHint, reviewGame, reviewMoves } from "./coach.ts";

vi.setConfig({ testTimeout: 60_000 });

const FOURS = ["ally", "beta", "cool", "deal", "else", "flew", "good", "hope", "ibex"];
const IGHTS = [..."bflmnrst"].map((first) => `${first}ight`);
const viewOf = (game, setup, moves = []) => GAMES[game].start(setup, moves).view();

describe("a hint", () => {
  test.each([
    ["hangman", { secret: "cool" }, [], 'Try "e". 9 words fit; "e" is in 6 of them.'],
    ["guess", { secret: "cool" }, ["e", "a"], 'Try "o". 2 words still fit; "o" is in both of them.'],
    ["hangman", { secret: "cool" }, ["c"], 'Try "o". Only one word of the list fits; "o" is in it.'],
    ["hangman", { secret: "jazz" }, ["z"], 'Try "e". No word of the list fits; "e" is the likeliest letter left.'],
    ["tiles", { secret: "cool" }, ["good"], 'Try "cool". Only one word of the list fits; it is "cool".'],
    [
      "learndle",
      { secret: "coal" },
      ["coat"],
      'Try "cool". No word of the list fits; "cool" is the nearest word left.',
    ],
  ])("in %s with %j after %j", (game, setup, moves, text) => {
    expect(giveHint(viewOf(game, setup, moves), { words: FOURS }).text).toBe(text);
  });

  test("counts only entries with the spaces and hyphens that show", () => {
    const words = ["ice cream", "sea horse", "ice-cream", "chocolate", "hot dogs"];
    expect(giveHint(viewOf("hangman", { secret: "ice cream" }), { words }).text).toContain("2 words fit");
  });

  test("tells accents apart once they show", () => {
    const view = viewOf("hangman", { secret: "mère", lang: "fr" }, ["e"]);
    expect(giveHint(view, { words: ["mère", "père", "mere", "fête"] }).text).toContain("2 words still fit");
  });

  test("turns to the dictionary when the list's own words might lose, or none fits", () => {
    const lists = { words: IGHTS, dictionary: [...IGHTS, "forms", "eight"] };
    expect(giveHint(viewOf("tiles", { secret: "light" }), lists).guess).toBe("forms");
    expect(IGHTS).toContain(
      giveHint(viewOf("tiles", { secret: "light" }), { ...lists, words: IGHTS.slice(0, 5) }).guess,
    );
    expect(giveHint(viewOf("tiles", { secret: "forms" }, ["fight"]), lists).text).toMatch(/"forms".*dictionary/);
  });

  test("owns up when a fair game can no longer be sure", () => {
    const bank = IGHTS.slice(0, 4);
    const { text } = giveHint(viewOf("learndle", { secret: "light", bank }, ["zzzzz"]), { words: IGHTS });
    expect(text).toMatch(/4 words still fit.*finds 3 of them in time/);
  });

  test("makes fewer wrong guesses in evil Hangman for knowing that it is evil", () => {
    const words = madeUpList("evil", "aaeebcdfghiklmnoprstu", 4, 300);
    const wrongGuesses = (choose) => {
      const game = GAMES.hangman.start({ words, maxWrongGuesses: 26 }, []);
      while (game.view().status === "playing") game.guess(choose(game.view()));
      return 26 - game.view().remaining;
    };
    const asIfHonest = wrongGuesses(({ evil, ...view }) => giveHint(view, { words }).guess);
    expect(wrongGuesses((view) => giveHint(view, { words }).guess)).toBeLessThan(asIfHonest);
  });

  test.each([
    ["hangman", {}],
    ["hangman", { evil: true }],
    ["guess", {}],
    ["learndle", {}],
    ["tiles", {}],
    ["tiles", { hard: true }],
    ["tiles", { evil: true, hard: true }],
  ])("in %s %j is always accepted, and is the review's choice", (name, { evil, hard }) => {
    const alphabets = fc.constantFrom("abc", "abcdefghij", "eéoœsßab", "αβγσς");
    fc.assert(
      fc.property(fc.nat(), alphabets, fc.constantFrom(1, 4, 40), fc.boolean(), (seed, letters, count, listed) => {
        const words = madeUpList(seed, letters, 5, count);
        const [other, opener = other] = madeUpList(seed + 1, letters, 5, 2);
        const dealt = evil ? { words } : { secret: listed ? words[seed % words.length] : other };
        const game = GAMES[name].start({ ...dealt, hard }, [GAMES[name].grid ? opener : opener[0]]);
        const hints = [];
        while (game.view().status === "playing") {
          hints.push(giveHint(game.view(), { words }).guess);
          expect(game.guess(hints.at(-1))).toMatchObject({ ok: true });
        }
        const moves = reviewMoves(game.view(), { words });
        expect(moves.slice(1).map(({ coach }) => coach)).toEqual(hints);
        for (const [turn, { after }] of moves.entries()) {
          const played = game.view().guesses.slice(0, turn + 1);
          const seen = (setup) => {
            const replayed = GAMES[name].start(setup, []);
            for (const move of played) replayed.guess(move);
            return JSON.stringify([replayed.view().clues, replayed.view().cells]);
          };
          expect(after).toBe(words.filter((secret) => seen({ secret }) === seen(dealt)).length);
        }
      }),
      { seed: 5, numRuns: 30 },
    );
  });
});

describe("a review", () => {
  const lists = { words: FOURS };

  test("tells skill from luck", () => {
    expect(reviewMoves(viewOf("hangman", { secret: "ibex" }, ["x", "z", "i"]), lists)).toEqual([
      { guess: "x", before: 9, after: 1, coach: "e", skill: 17, luck: 94 },
      { guess: "z", before: 1, after: 1, coach: "i", skill: 0, luck: null },
      { guess: "i", before: 1, after: 1, coach: "i", skill: 100, luck: null },
    ]);
  });

  test("gives the same skill to a move whatever the secret was", () => {
    const firsts = FOURS.map((secret) => reviewMoves(viewOf("tiles", { secret }, ["good"]), lists)[0]);
    expect(new Set(firsts.map(({ skill }) => skill)).size).toBe(1);
    expect(firsts.reduce((sum, { luck }) => sum + luck, 0) / FOURS.length).toBeCloseTo(50, 0);
  });

  test("is a narrow table with lines that explain it", () => {
    const page = reviewGame(viewOf("tiles", { secret: "cool" }, ["ibex", "cool"]), lists);
    expect(page.table.map((row) => row.slice(0, 3))).toEqual([
      ["Move", "Before", "After"],
      ["ibex", "9", "3"],
      ["cool", "3", "1"],
    ]);
    expect(page.lines.join(" ")).toMatch(/weakest move was "ibex".*Skill rates.*Luck ranks/);
  });

  test("finds no luck in an evil game", () => {
    const view = viewOf("hangman", { words: FOURS }, ["e", "o", "d"]);
    expect(reviewMoves(view, lists).map(({ after, luck }) => [after, luck])).toEqual([
      [3, null],
      [2, null],
      [1, null],
    ]);
    expect(reviewGame(view, lists).lines.at(-1)).toContain("no luck");
  });

  test("says so when the secret is outside the list", () => {
    const page = reviewGame(viewOf("tiles", { secret: "jazz" }, ["jars", "jazz"]), lists);
    expect(page.table[2]).toEqual(["jazz", "0", "0", expect.any(String), "-", "-"]);
    expect(page.lines.join(" ")).toContain("not in the list");
  });

  test("has no table for a game given up at once", () => {
    const page = reviewGame(GAMES.learndle.start({ secret: "cool" }, []).giveUp(), lists);
    expect(page).toEqual({ title: "Review", lines: ["There are no moves to review. 9 words of the list fitted."] });
  });
});

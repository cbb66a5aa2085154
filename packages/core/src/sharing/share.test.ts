import { expect, test } from "vitest";
import { played } from "../../test/games.ts";
import type { GameName, GameSetup } from "../engine/game.ts";
import { bundledGames } from "../games/catalogue.ts";
import { parsePuzzleCode } from "./puzzle-code.ts";
import { type ShareStyle, shareLines, shareOf } from "./share.ts";
import { verdictsOf } from "./shared-result.ts";

function share(name: GameName, setup: GameSetup, moves: string[], style: ShareStyle, options = {}) {
  const game = played(name, setup, moves);
  game.giveUp();
  return shareLines(shareOf(game, options), style);
}

test.each<[GameName, GameSetup, string[], string[]]>([
  ["tiles", { secret: "diets" }, ["buddy", "diets"], ["Tiles: 2/6", "⬛⬛🟨⬛⬛", "🟩🟩🟩🟩🟩"]],
  ["tiles", { secret: "diets", hard: true }, [], ["Tiles, hard mode: gave up after 0 guesses"]],
  ["learndle", { secret: "number" }, ["queues", "number"], ["Learndle: 2/5, score 40", "⬛🟩⬛⬛🟩⬛", "🟩🟩🟩🟩🟩🟩"]],
  ["learndle", { secret: "mère" }, ["aeaa", "bbbb", "cccc"], ["Learndle: X/3", "⬛🟩⬛⬛", "⬛⬛⬛⬛", "⬛⬛⬛⬛"]],
  ["hangman", { secret: "yo-yo" }, [..."zyo"], ["Hangman: won with 1 wrong guess", "⬛🟩🟩"]],
  ["hangman", { secret: "cœur", maxWrongGuesses: 1 }, [..."oez"], ["Hangman: lost with 1 wrong guess", "🟩🟩⬛"]],
  [
    "hangman",
    { secret: "fig" },
    ["z", "fog", "i", "fig"],
    ["Hangman: won with 2 wrong guesses", "⬛", "⬛⬛⬛", "🟩", "🟩🟩🟩"],
  ],
  ["guess", { secret: "ok" }, [..."abcdefghijko"], ["Word Guess: won with 10 wrong guesses", "⬛".repeat(10), "🟩🟩"]],
])("%s %j after %j", (game, setup, moves, lines) => {
  expect(share(game, setup, moves, "emoji")).toEqual(lines);
  expect(share(game, setup, moves, "plain").join("")).toMatch(/^[ -~]+$/);
});

test("the plain form explains its marks, and the heading tells of the day and of help", () => {
  expect(
    share("tiles", { secret: "float" }, ["balsa", "float"], "plain", { daily: "2026-03-01", assisted: true }),
  ).toEqual(["Daily Tiles, 2026-03-01: 2/6, with help", "-YY--", "GGGGG", "(G right, Y wrong place, - not in word)"]);
});

test("a share is data: a grid of marks, and a code that deals the game", () => {
  const { heading, grid, code } = shareOf(played("tiles", { words: ["ally", "cool"] }, ["ally", "cool"]));
  expect(heading).toBe("Evil Tiles: won in 2 guesses");
  expect(grid[0]).toEqual(["absent", "elsewhere", "absent", "absent"]);
  expect(parsePuzzleCode(code)?.setup.secret).toBe("cool");
  expect(() => shareOf(played("tiles", { secret: "cool" }))).toThrow("once it is over");
});

test.each(bundledGames)("$title shows no letter of the word or the guesses", ({ name, plays }) => {
  const inGrids = { crossword: ["1a ирюж"], search: ["/hint"] };
  const moves = inGrids[name] ?? (plays === "words" ? ["ирюж", "жюри"] : [..."жюяри"]);
  expect(share(name, { secret: "жюри" }, moves, "emoji").join("")).not.toMatch(/\p{Script=Cyrillic}/u);
});

const SHARED: [GameName, GameSetup, string[], object][] = [
  ["tiles", { secret: "diets", hard: true }, ["buddy", "diets"], { daily: "2026-03-01" }],
  ["learndle", { secret: "number" }, ["queues", "number"], { assisted: true }],
  ["hangman", { secret: "cœur", lang: "fr", maxWrongGuesses: 2 }, ["o", "z", "peur"], {}],
  ["guess", { secret: "ok" }, [], {}],
  ["tiles", { secret: "école", lang: "fr", ownLetters: "" }, ["table"], { daily: "2026-03-01" }],
];

function shared([name, setup, moves, options]: (typeof SHARED)[number]) {
  const game = played(name, setup, moves);
  game.giveUp();
  return shareOf(game, options);
}

test.each(SHARED)("the longer code of %s %j deals the same game, and tells how it went", (...game) => {
  const { code, codeWithResult, result, heading } = shared(game);
  const { sender, daily, ...puzzle } = parsePuzzleCode(codeWithResult);
  expect([puzzle, sender, daily]).toEqual([parsePuzzleCode(code), result, game[3].daily]);
  expect(heading).toContain(`: ${verdictsOf(sender).join(", ")}`);
});

test("codes with a result that people already have keep their meaning", () => {
  expect(SHARED.map((game) => shared(game).codeWithResult)).toMatchInlineSnapshot(`
    [
      "CNQJVZN37WBVQN0B5GMDTH1G8NJHXR",
      "CDNRB287G9VVXV0FCT0V50ZVQPD3H",
      "3XCFH52648BTP6F6G0B1PKQNF28B4MT933D0R",
      "9K41Z1QWQM4CTSVK",
      "CYKTS1VSGQTNQ40SQ0P6R10MTW9FXRH6GWNVT84H8",
    ]
  `);
});

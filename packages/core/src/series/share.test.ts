import { expect, test } from "vitest";
import { GAMES } from "../games/catalogue.ts";
import type { GameName, GameSetup } from "../games/game.ts";
import { type ShareStyle, shareText } from "./share.ts";

function share(game: GameName, setup: GameSetup, moves: string[], style: ShareStyle, extra = {}) {
  const view = GAMES[game].start(setup, moves).giveUp();
  return shareText({ title: GAMES[game].title, view, code: "C0D3", assisted: false, ...extra }, style);
}

test.each<[GameName, GameSetup, string[], string[]]>([
  ["tiles", { secret: "diets" }, ["buddy", "diets"], ["Tiles: 2/6", "⬛⬛🟨⬛⬛", "🟩🟩🟩🟩🟩"]],
  ["tiles", { secret: "diets", hard: true }, [], ["Tiles: gave up after 0 guesses, hard mode"]],
  ["learndle", { secret: "number" }, ["queues", "number"], ["Learndle: 2/5, score 40", "⬛🟩⬛⬛🟩⬛", "🟩🟩🟩🟩🟩🟩"]],
  ["learndle", { secret: "mère" }, ["aeaa", "bbbb", "cccc"], ["Learndle: X/3", "⬛🟩⬛⬛", "⬛⬛⬛⬛", "⬛⬛⬛⬛"]],
  ["hangman", { secret: "yo-yo" }, [..."zyo"], ["Hangman: won with 1 wrong guess", "⬛🟩🟩"]],
  ["hangman", { secret: "cœur", maxWrongGuesses: 1 }, [..."oez"], ["Hangman: lost with 1 wrong guess", "🟩🟩⬛"]],
  ["guess", { secret: "ok" }, [..."abcdefghijko"], ["Word Guess: won with 10 wrong guesses", "⬛".repeat(10), "🟩🟩"]],
])("%s %j after %j", (game, setup, moves, lines) => {
  expect(share(game, setup, moves, "emoji")).toEqual([
    ...lines,
    "Play the same game:",
    `wordgames ${game} --puzzle C0D3`,
  ]);
  expect(share(game, setup, moves, "plain").join("")).toMatch(/^[ -~]+$/);
});

test("the plain form explains its marks, and the heading tells of the day and of help", () => {
  expect(
    share("tiles", { secret: "float" }, ["balsa", "float"], "plain", { daily: "2026-03-01", assisted: true }),
  ).toEqual([
    "Tiles 2026-03-01: 2/6, assisted",
    "-YY--",
    "GGGGG",
    "(G right, Y elsewhere, - absent)",
    "Play the same game:",
    "wordgames tiles --puzzle C0D3",
  ]);
});

test("an evil game says what its code deals", () => {
  const lines = share("tiles", { words: ["ally", "cool"] }, ["ally", "cool"], "emoji", { title: "Evil Tiles" });
  expect(lines[0]).toBe("Evil Tiles: won in 2 guesses");
  expect(lines.at(-2)).toBe("Play the word that it ended on, as an ordinary game:");
});

test.each(Object.values(GAMES))("$title shows no letter of the word or the guesses", ({ name, grid }) => {
  const moves = grid ? ["жыюя", "жюри"] : [..."жюяри"];
  expect(share(name, { secret: "жюри" }, moves, "emoji").join("")).not.toMatch(/\p{Script=Cyrillic}/u);
});

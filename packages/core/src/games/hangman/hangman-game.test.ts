import { expect, test } from "vitest";
import { HangmanGame } from "./hangman-game.ts";

test("the view has the fields of the JSON line, and no secret", () => {
  const game = new HangmanGame("Avocado");
  expect(game.getDisplay()).toBe("-------");
  expect(game.guess(" O ")).toEqual({
    ok: true,
    view: {
      game: "hangman",
      status: "playing",
      length: 7,
      display: "--o---o",
      cells: [null, null, "o", null, null, null, "o"],
      allowed: 7,
      remaining: 7,
      guesses: ["o"],
      clues: ["--o---o"],
    },
  });
});

test("the seventh wrong guess loses and shows the secret", () => {
  const game = new HangmanGame("avocado");
  expect(HangmanGame.DEFAULT_MAX_WRONG_GUESSES).toBe(7);
  for (const letter of "befghi") game.guess(letter);
  expect(game.view()).toMatchObject({ status: "playing", remaining: 1 });
  expect(game.guess("j").view).toMatchObject({ status: "lost", remaining: 0, secret: "avocado" });
  expect(game.guess("a")).toMatchObject({ ok: false, code: "game-over" });
  expect(game.giveUp().status).toBe("lost");
});

test("finding every letter wins, even with one wrong guess left", () => {
  const game = new HangmanGame("ice cream", { maxWrongGuesses: 2 });
  for (const letter of "zicream") game.guess(letter);
  expect(game.view()).toMatchObject({ status: "won", remaining: 1, display: "ice cream" });
});

test.each([
  ["", "wrong-length"],
  ["ab", "wrong-length"],
  ["x".repeat(1_000_000), "wrong-length"],
  ["7", "not-a-letter"],
  ["-", "not-a-letter"],
  ["🙂", "not-a-letter"],
  ["z", "repeated"],
  ["Á", "repeated"],
])("%# a refused guess costs nothing", (input, code) => {
  const game = new HangmanGame("avocado");
  game.guess("z");
  const { view } = game.guess("a");
  expect(game.guess(input)).toMatchObject({ ok: false, code });
  expect(game.view()).toEqual(view);
});

test("the second half of a ligature is not a wrong guess", () => {
  const game = new HangmanGame("cœur", { lang: "fr" });
  game.guess("o");
  expect(game.guess("e").view).toMatchObject({ display: "-œ--", remaining: 7, lang: "fr" });
});

test.each([0, -1, 1.5, Number.NaN])("an allowance of %d throws", (maxWrongGuesses) => {
  expect(() => new HangmanGame("word", { maxWrongGuesses })).toThrow(RangeError);
});

test("an evil game keeps the largest family, and of equals the one that reveals least", () => {
  const game = HangmanGame.evil("ally beta cool deal else flew good hope ibex".split(" "));
  game.guess("e");
  expect(["ally", "cool", "good"]).toContain(game.getSecret());
  game.guess("o");
  expect(game.getDisplay()).toBe("-oo-");
  game.guess("d");
  expect(game.getSecret()).toBe("cool");
  expect(game.view()).toMatchObject({ evil: true, clues: ["----", "-oo-", "-oo-"], remaining: 5 });
});

test("an evil game's words must look alike", () => {
  expect(() => HangmanGame.evil(["pear", "apple"])).toThrow("one length");
  expect(() => HangmanGame.evil(["yo-yo", "apple"])).toThrow("same places");
  expect(() => HangmanGame.evil([])).toThrow("at least one");
});

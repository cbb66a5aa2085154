import { expect, test } from "vitest";
import { WordGuessGame } from "./word-guess-game.ts";

function played(letters, options) {
  const game = new WordGuessGame("elephant", options);
  for (const letter of letters) game.guess(letter);
  return game.view();
}

test.each([
  ["l", "-l------"],
  ["e", "e-e-----"],
])("%s shows %s", (letter, display) => {
  expect(played(letter).display).toBe(display);
});

test("guesses are unlimited by default", () => {
  expect(played("zyxwvusrqomkjigfdcb")).toMatchObject({ status: "playing", allowed: null, remaining: null });
  expect(played("zyxwvusrqomkjigfdcbelphant").status).toBe("won");
});

test("a non-letter, or more than one character, is invalid", () => {
  const game = new WordGuessGame("elephant");
  expect([game.guess("4").code, game.guess("el").code]).toEqual(["not-a-letter", "wrong-length"]);
});

test("with a limit, right and wrong letters both count, and the last one wins or loses", () => {
  expect(played("ez", { maxGuesses: 7 }).remaining).toBe(5);
  expect(played("elphant", { maxGuesses: 7 })).toMatchObject({ status: "won", remaining: 0 });
  expect(played("elphanz", { maxGuesses: 7 })).toMatchObject({ status: "lost", secret: "elephant" });
});

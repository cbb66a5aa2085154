import { describe, expect, test } from "vitest";
import { keyboardOf } from "../board/views.ts";
import { suggest } from "../coach/suggest.ts";
import { HangmanGame } from "./hangman/hangman-game.ts";
import { restoreGame } from "./restore.ts";
import { TilesGame } from "./tiles/tiles-game.ts";
import { WordGuessGame } from "./word-guess/word-guess-game.ts";

describe("trying the whole word", () => {
  test.each([
    ["avocado", " AVOCADO "],
    ["ice cream", "icecream"],
    ["l'été", "L’ete"],
    ["a", "a"],
  ])("%s is won by %j", (secret, typed) => {
    for (const game of [new HangmanGame(secret), new WordGuessGame(secret)]) {
      expect(game.solve(typed).view).toMatchObject({ status: "won", display: secret });
      expect(restoreGame(JSON.stringify(game)).view()).toEqual(game.view());
    }
  });

  test("another word costs one guess and reveals nothing; a repeat or a wrong length costs nothing", () => {
    for (const game of [new HangmanGame("fig"), new WordGuessGame("fig", { maxGuesses: 7 })]) {
      expect(game.solve("fog").view).toMatchObject({ display: "---", remaining: 6, guesses: ["fog"] });
      expect(["FOG", "figs", "", "f1g"].map((word) => game.solve(word).code)).toEqual([
        "repeated",
        "wrong-length",
        "wrong-length",
        "not-a-letter",
      ]);
      expect(game.guess("fig")).toMatchObject({ code: "wrong-length", message: expect.stringContaining("/solve") });
      expect(game.guess("f").view.display).toBe("f--");
    }
  });

  test("a ligature that shows may be spelled out", () => {
    const game = new HangmanGame("cœur", { lang: "fr" });
    game.guess("o");
    expect(game.solve("coeur").view.status).toBe("won");
  });

  test("an evil game dodges it while any other word fits", () => {
    const game = HangmanGame.evil(["cool", "good"]);
    expect(game.solve("cool").view).toMatchObject({ status: "playing", remaining: 6 });
    expect(game.solve("good").view.status).toBe("won");
  });
});

describe("letters", () => {
  test.each([
    ["hi", "किताब", "क", "कि--"],
    ["hi", "किताब", "ता", "-ता-"],
    ["ko", "학교", "ㅎ", "학-"],
    ["ko", "학교", "ㄱ", "-교"],
    ["th", "ที่นี่", "น", "-นี่"],
    ["my", "ငါးကြီး", "င", "ငါး-"],
    ["ca", "col·legi", "l", "--l·l---"],
    ["he", "ג׳ירפה", "ג", "ג׳----"],
    ["he", 'צה"ל', "ל", "--״ל"],
  ])("in %s, %s after %s shows %s", (lang, secret, guess, display) => {
    const game = new HangmanGame(secret, { lang });
    expect(game.guess(guess).view.display).toBe(display);
    expect(restoreGame(JSON.stringify(game)).view()).toEqual(game.view());
  });

  test("a game that was saved before one key revealed a syllable replays as it was played", () => {
    const game = restoreGame({
      version: 1,
      game: "hangman",
      setup: { secret: "किताब", lang: "hi" },
      moves: ["क", "ता"],
    });
    expect(restoreGame(JSON.stringify(game)).view()).toMatchObject({ display: "-ता-", remaining: 6 });
  });

  test("a whole word, or a row of tiles, needs its syllables in full", () => {
    expect(new HangmanGame("किताब", { lang: "hi" }).solve("कतब").view.status).toBe("playing");
    expect(new TilesGame("학교학교", { lang: "ko" }).guess("ㅎㄱ학교").view.display).toBe("--GG");
  });

  test("a Korean vowel, which could never be right, is refused", () => {
    expect(new HangmanGame("학교", { lang: "ko" }).guess("ㅏ").code).toBe("not-a-letter");
  });

  test("the keyboard and the coach offer single keys", () => {
    const words = ["학교", "호수", "하늘"];
    const view = new HangmanGame("학교", { lang: "ko" }).view();
    expect(
      keyboardOf(view, { words })
        .flat()
        .map(({ letter }) => letter),
    ).toEqual(["ㄱ", "ㄴ", "ㅅ", "ㅎ"]);
    expect(suggest(view, { words }).guess).toBe("ㅎ");
  });

  test.each(["·col", "col·", "׳גל"])("%s is no word", (secret) => {
    expect(() => new HangmanGame(secret)).toThrow("not a letter");
  });

  test("ownLetters keeps some accents apart, and folds the rest", () => {
    const options = { lang: "de", ownLetters: "äöü" };
    expect(new HangmanGame("käse", options).guess("a").view.display).toBe("----");
    expect(new HangmanGame("käse", { lang: "de" }).guess("a").view.display).toBe("-ä--");
    expect(restoreGame(JSON.stringify(new HangmanGame("café", options))).guess("e").view).toMatchObject({
      display: "---é",
      ...options,
    });
  });
});

// A programmer's mistake throws an error that names it, and nothing of the library's insides.
import { expect, test } from "vitest";
import { boardsOf, keyboardOf, spokenBoard } from "./board/index.ts";
import { coachPuzzle, review, rowsOfPattern, suggest, viewFromClues } from "./coach/index.ts";
import { addDays, dailyPuzzle, localDay, weekday } from "./daily/index.ts";
import { defineGame, Series, TilesGame } from "./index.ts";
import { shareLines, shareOf } from "./sharing/index.ts";
import { statistics } from "./statistics/index.ts";

const words = ["crane"];
const game = new TilesGame("crane");
const view = game.giveUp();
const own = (parts) => defineGame({ name: "mine", title: "Mine", feedback: "in-place", ...parts });
const series = (options) => new Series({ game: "tiles", words, ...options });

test.each([
  ["{ words }", () => suggest(view)],
  ["{ words }", () => review(view, words)],
  ["{ words }", () => coachPuzzle("tiles", [])],
  ["A pattern is a string", () => rowsOfPattern()],
  ["several boards", () => viewFromClues(own({ secrets: 2, start: () => game }), [])],
  ["Give a view", () => boardsOf(game)],
  ["Give a view", () => keyboardOf()],
  ["Give a view", () => spokenBoard(series().getSnapshot())],
  ["Give the game itself", () => shareOf(view)],
  ["what shareOf returns", () => shareLines(game)],
  ['"emoji" or "plain"', () => shareLines(shareOf(game), "ascii")],
  ["made of records", () => statistics([game.toJSON()])],
  ["made of records", () => statistics([null])],
  ["a valid Date", () => localDay("2026-03-01")],
  ["a valid Date", () => localDay(new Date(Number.NaN))],
  ["YYYY-MM-DD", () => addDays("monday", 1)],
  ["YYYY-MM-DD", () => weekday("2026-02-30")],
  ["is for Hangman", () => series({ puzzle: dailyPuzzle("hangman", "2026-03-01") })],
  ["A game's name", () => defineGame()],
  ["attempts must be a whole number", () => own({ attempts: 0 })],
  ["Feedback is a function", () => own({ feedback: 5 })],
  ["rules must be a function", () => own({ rules: ["Guess it."] })],
  ["messages must be of the type object", () => series({ messages: "fr" })],
  ["messages.series.askWord must be of the type function", () => series({ messages: { series: { askWord: "Go" } } })],
  ["list of strings", () => series({ dictionary: [{ word: "crane" }] })],
])("%s (%#)", (cause, mistake) => {
  expect(mistake).toThrow(cause);
});

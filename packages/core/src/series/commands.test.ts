import { expect, test } from "vitest";
import { bundledGames } from "../games/catalogue.ts";
import { Series } from "./series.ts";

const WORDS = [
  { word: "otter", clue: "It floats" },
  { word: "stoat", clue: "It turns white" },
];

test.each(bundledGames)("without commands, $name gives no help and cannot be given up", ({ name }) => {
  const options = { game: name, words: WORDS, player: "ann", commands: false };
  const series = Series.restore(JSON.stringify(new Series(options)), options);
  const { round, actions } = series.getSnapshot();
  const replies = [
    ...["/hint", "/clue", "/quit", "/QUIT", "/reveal", " /check"].map((line) => series.send(line)),
    ...["hint", "clue", "give-up"].map((type) => series.dispatch({ type })),
    // A game may take a hint as one of its moves.
    ...["/reveal", " /hint", "/first"].map((text) => series.dispatch({ type: "guess", text })),
  ];
  for (const reply of replies) {
    expect([reply.error?.code, reply.hint, reply.round]).toEqual(["unknown-command", undefined, round]);
  }
  expect(actions.map(({ type }) => type)).toEqual(["help"]);
  expect(JSON.stringify([replies[0].error, series.send("/help").page])).not.toMatch(/\/(hint|clue|quit|reveal)/);
});

test("without commands, the whole word can still be tried, and a finished game shared", () => {
  const series = new Series({ game: "hangman", words: ["otter"], commands: false });
  expect(series.send("/solve otter").round.view.status).toBe("won");
  expect(series.send("/share").page.kind).toBe("share");
});

test("the option is true or false", () => {
  expect(() => new Series({ game: "hangman", words: WORDS, commands: "no" })).toThrow("must be a boolean");
});

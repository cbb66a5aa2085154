import { expect, test } from "vitest";
import { gameToContinue, openSeries, resumeGame } from "../src/index.ts";
import { Device, play } from "./device.ts";

const MATCH = { game: "hangman", twoPlayers: true };
const said = ({ messages, round }) => [...messages.map(({ text }) => text), ...(round?.outcome?.lines ?? [])].join(" ");

test("two players give their names, take turns at setting the word, and keep a score", async () => {
  const opened = await openSeries(new Device().app, MATCH);
  expect(said(await play(opened, "Ann", "ann"))).toContain("different names");
  expect(said(await play(opened, "Bo"))).toContain("Ann types a secret word while Bo looks away");
  expect(said(await play(opened, "fig", ..."fig"))).toContain("A point for Bo. Score: Ann has 0, and Bo has 1.");
  expect(said(await play(opened, "y"))).toContain("Bo types a secret word while Ann looks away");
  expect(said(await play(opened, "kiwi", "/quit"))).toContain("A point for Bo. Score: Ann has 0, and Bo has 2.");
  expect(said(await play(opened, "n"))).toContain("Bo wins the match");
});

test("a match that is left goes on with its names, its score and its turn", async () => {
  const { app } = new Device();
  await play(openSeries(app, MATCH), "Ann", "Bo", "fig", ..."fig", "y", "pea");
  const ended = await play(resumeGame(app, await gameToContinue(app)), ..."pea", "n");
  expect(said(ended)).toContain("The match is a draw. Score: Ann has 1, and Bo has 1.");
});

test("a pipe is asked for no names, so its first line is the secret", async () => {
  const device = new Device();
  device.answer = undefined;
  expect(said(await play(openSeries(device.app, MATCH), "fig", ..."fig"))).toContain("A point for Player 2.");
});

test("a match that is left in the middle of a word has no winner yet", async () => {
  const opened = await openSeries(new Device().app, MATCH);
  await play(opened, "Ann", "Bo", "fig", ..."fig", "y", "pea", "p");
  const parting = said(opened.series.leave());
  expect(parting).toContain("Ann has 0, and Bo has 1");
  expect(parting).not.toContain("wins");
});

import { expect, test } from "vitest";
import { pastGames } from "../src/history.ts";
import { gameToContinue, openSeries, readDailies, resumeGame } from "../src/index.ts";
import { prepareSetup } from "../src/setup.ts";
import { Device, newApp, play } from "./device.ts";

const RIVER = ["otter", "heron", "stoat"];
const daily = (words = RIVER, listName = "River") => ({ game: "tiles", daily: true, list: { words, listName } });
const dayAfter = ({ clock }: Device) => {
  clock.now = new Date(clock.now.getTime() + 86_400_000);
};

test("a list's puzzle is played once, and is not the day's own", async () => {
  const device = new Device();
  const ended = await play(openSeries(device.app, daily()), "/quit");
  expect([ended.title, ended.next]).toEqual(["Daily Tiles (River), 1 Mar 2026", { label: "Done" }]);
  expect((await play(openSeries(device.app, daily(RIVER.toReversed())))).phase).toBe("result");
  expect(await readDailies(device.app)).toMatchObject({ summary: "0 of 5 done", streak: 0 });
  expect((await device.win("tiles")).round.outcome.daily.streak).toBe(1);
  expect((await pastGames(device.app)).map(({ title }) => title)).toContain(ended.title);
});

test("after midnight, its result leads to the new day's", async () => {
  const device = new Device();
  const opened = await openSeries(device.app, daily());
  dayAfter(device);
  const { next } = await play(opened, "/quit");
  expect(next.label).toBe("Next: Daily Tiles (River), 2 Mar 2026");
  expect(`Next: ${(await play(openSeries(device.app, next.request))).title}`).toBe(next.label);
});

test("another list of the same name has a puzzle of its own", async () => {
  const { app } = new Device();
  await play(openSeries(app, daily()), "/quit");
  expect((await play(openSeries(app, daily(["crane", "slate"])))).phase).toBe("playing");
});

test("the streak outlasts an edit, and a game under way keeps its word", async () => {
  const device = new Device();
  await play(openSeries(device.app, daily()), "/quit");
  dayAfter(device);
  await play(openSeries(device.app, daily(["moist"])), "crane");
  await play(openSeries(device.app, daily(["bulky"])));
  const { round } = await play(resumeGame(device.app, await gameToContinue(device.app)), "moist");
  expect([round.view.status, round.outcome.daily.streak]).toEqual(["won", 2]);
});

test("it takes the rules that the usual puzzle refuses, but is never evil or fair", async () => {
  expect((await play(openSeries(newApp(), { ...daily(), maxGuesses: 3, hard: true }))).round.view).toMatchObject({
    allowed: 3,
    hard: true,
  });
  for (const rules of [{ evil: true }, { game: "learndle", fair: true }]) {
    await expect(openSeries(newApp(), { ...daily(), ...rules })).rejects.toThrow("cannot be played with those rules");
  }
});

test("a setup offers it for a theme or an own list, and not for the built-in words", async () => {
  const [bundled, own] = await Promise.all(
    [false, true].map((isOwn) => prepareSetup(newApp(), { game: "spell" }, isOwn)),
  );
  const answers = { daily: "Daily" };
  const requests = [bundled(answers), bundled({ ...answers, theme: "Kitchen" }), own(answers)].map(
    (each) => each.request,
  );
  expect(requests.map((each) => each.daily)).toEqual([undefined, true, true]);
  expect((await play(openSeries(newApp(), requests[1]))).title).toContain("Daily Spell (Kitchen)");
});

import { addDays, dailyPuzzle } from "@wordgames/core/daily";
import { describe, expect, test } from "vitest";
import { inArchive, monthOf } from "../src/archive.ts";
import { firstMenu, formatDay, openSeries, readDailies, readStanding } from "../src/index.ts";
import { Device, play } from "./device.ts";
import { DAY } from "./support.ts";

const YESTERDAY = addDays(DAY, -1);

describe("today", () => {
  test("the menu opens on it, and no digit moves when there is a game to continue", async () => {
    const device = new Device();
    const menu = async () => firstMenu(device.app, await readStanding(device.app));
    const before = await menu();
    for (const game of ["tiles", "guess"]) await device.win(game);
    await play(openSeries(device.app, { game: "hangman" }), "q");
    const after = await menu();
    const keys = (entries) => entries.map(({ key, label }) => `${key} ${label}`);
    expect(keys(after)).toEqual([...keys(before), "0 Continue"]);
    expect(after[0]).toMatchObject({ key: "1", label: "Today", summary: "2 of 5 done, 1-day streak" });
    expect(after.length).toBeLessThanOrEqual(12);
  });

  test("Enter after each puzzle leads to one that is left, and after the last to none", async () => {
    const device = new Device();
    const played = [];
    for (let game = "tiles"; game !== undefined; ) {
      played.push(game);
      const { series } = await openSeries({ ...device.app, player: "ann" }, { game, daily: true });
      await play({ series }, "/quit", "");
      game = series.goesOnTo?.game;
    }
    expect(played).toEqual(["tiles", "crossword", "hangman", "guess", "learndle"]);
  });

  test("a result that is left open overnight leads to the new day", async () => {
    const device = new Device({ now: new Date(2026, 2, 1, 20) });
    device.name = "ann";
    for (const game of ["hangman", "guess", "learndle", "tiles"]) await device.win(game);
    await play(openSeries(device.app, { game: "crossword", daily: true }), "/quit");
    const { series } = await openSeries(device.app, { game: "tiles", daily: true });
    expect(JSON.stringify(series.getSnapshot().round.outcome)).toContain("4 hours");

    device.clock.now = new Date(2026, 2, 2, 8);
    series.refresh();
    const { round, next } = await series.settled();
    expect(JSON.stringify(round.outcome)).not.toContain("hours");
    expect(next.request).toMatchObject({ game: "hangman", daily: true });
  });

  test("the words' language is named when it is not that of the sentences", async () => {
    const { app } = new Device();
    expect((await readDailies(app, "es")).summary).toBe("0 of 5 done (Spanish)");
    const { round } = await play(openSeries(app, { game: "tiles", daily: true, lang: "es" }), "/quit");
    expect(round.outcome.share.heading).toMatch(/^Daily Tiles, 1 Mar 2026 \(Spanish\)/);
  });
});

describe("the archive", () => {
  test("a missed puzzle gets its result, adds no streak, and leads to the others of its day", async () => {
    const device = new Device();
    const { next } = await device.win("hangman", YESTERDAY);
    const { on, streak } = await readDailies(device.app);
    expect([on(YESTERDAY).progress, on(DAY).progress, streak]).toEqual(["1 of 5 done", "0 of 5 done", 0]);
    expect(next.request).toMatchObject({ game: "guess", daily: YESTERDAY });
  });

  test("a month is whole weeks from Monday, and leads only to months that have puzzles", () => {
    const today = { today: DAY };
    const february = monthOf("2026-02-14", today, "de");
    expect(february).toMatchObject({ name: "Februar 2026", earlier: "2026-01-31", later: "2026-03-01" });
    expect(february.weeks[0]).toEqual([...Array(6).fill(undefined), "2026-02-01"]);
    expect(february.weeks.flat().filter(Boolean)).toHaveLength(28);
    expect([monthOf("2026-01-09", today, "en").earlier, monthOf(DAY, today, "en").later]).toEqual([
      undefined,
      undefined,
    ]);
    expect(["2025-12-31", "2026-03-02"].map((day) => inArchive(day, today))).toEqual(["2026-01-01", DAY]);
  });

  test.each([
    ["en-GB", "1 March 2026"],
    ["de", "1. März 2026"],
    ["es", "1 de marzo de 2026"],
  ])("%s writes a date as %s", (locale, written) => {
    expect(formatDay(DAY, locale)).toBe(written);
  });
});

describe("a friend's code", () => {
  const codeOf = ({ round }) => round.outcome.share.codeWithResult;
  const sidesOf = ({ sides }) => sides?.map(({ name, verdict }) => `${name}: ${verdict}`);
  const { secret } = dailyPuzzle("tiles", DAY).setup;

  test("of today's puzzle is the player's own daily, and ends on both results, even after a break", async () => {
    const puzzle = codeOf(await new Device().win("tiles", DAY, "crane"));
    const device = new Device();
    expect(sidesOf(await play(openSeries(device.app, { game: "tiles", puzzle }), "moist", "plumb"))).toBeUndefined();
    const ended = await play(openSeries(device.app, { game: "tiles", daily: true }), secret);
    expect([sidesOf(ended), ended.round.outcome.daily.streak]).toEqual([["You: 3/6", "Your friend: 2/6"], 1]);
  });

  test.each(["en", "es", "fr", "de", "pt-BR"])(
    "of the daily crossword in %s is short, and opens the player's own",
    async (lang) => {
      const sent = await play(openSeries(new Device().app, { game: "crossword", daily: true, lang }), "/hint", "/quit");
      const puzzle = codeOf(sent);
      expect(puzzle.length).toBeLessThan(170);
      const answers = sent.round.drawing.entries.map(({ id, word }) => `${id} ${word}`);
      const ended = await play(openSeries(new Device().app, { game: "crossword", puzzle }), ...answers);
      expect([sidesOf(ended), ended.round.outcome.daily.streak]).toEqual([
        ["You: 8 of 8 words", "Your friend: 0 of 8 words, with help"],
        1,
      ]);
      expect(ended.round.drawing.entries.filter(({ clue }) => clue === "")).toEqual([]);
    },
  );

  test("from a release that put no date in it is known by its word", async () => {
    const puzzle = (await new Device().win("tiles")).round.outcome.share.code;
    const device = new Device();
    await play(openSeries(device.app, { game: "tiles", puzzle }), secret);
    expect((await readDailies(device.app)).streak).toBe(1);
  });

  test("that answers the player's own shows both results, and deals nothing", async () => {
    const [ann, bo] = [new Device(), new Device()];
    const sent = codeOf(await play(openSeries(ann.app, { game: "tiles", secret: "diets" }), "crane", "diets"));
    const reply = codeOf(await play(openSeries(bo.app, { game: "tiles", puzzle: sent }), "diets"));
    const shown = await play(openSeries(ann.app, { game: "tiles", puzzle: reply }));
    expect(sidesOf(shown)).toEqual(["You: 2/6", "Your friend: 1/6"]);
  });

  test("of tomorrow's puzzle does not give it away", async () => {
    const puzzle = codeOf(await new Device({ now: new Date(2026, 2, 2, 1) }).win("tiles"));
    await expect(openSeries(new Device().app, { game: "tiles", puzzle })).rejects.toThrow("2 March 2026");
  });
});

describe("the second day", () => {
  test("a puzzle that midnight found half played is recalled beside the new one", async () => {
    const device = new Device({ now: new Date(2026, 2, 1, 23, 50) });
    await play(openSeries(device.app, { game: "tiles", daily: true }), "crane");
    await play(openSeries(device.app, { game: "hangman", daily: true }));
    device.clock.now = new Date(2026, 2, 2, 0, 1);
    const { leftOver } = await readDailies(device.app);
    expect(leftOver).toEqual([expect.stringContaining("You did not finish Tiles on 1 Mar")]);
    expect((await play(openSeries(device.app, { game: "tiles", daily: true }))).messages[0].text).toBe(leftOver[0]);
    await device.win("tiles", "2026-03-01");
    expect(await readDailies(device.app)).toMatchObject({ streak: 1, leftOver: [] });
  });

  test("a result gives the menu's streak too, where the game's own is shorter", async () => {
    const device = new Device({ now: new Date(2026, 2, 1, 12) });
    await device.win("tiles");
    device.clock.now = new Date(2026, 2, 2, 12);
    const { round } = await device.win("hangman");
    expect(round.outcome.daily.lines[0]).toBe("Daily streak: 1 day (with the other games, 2 days)");
  });

  test("a puzzle from the archive says that it is outside the streak, and dates the next", async () => {
    const { round, next } = await new Device({ now: new Date(2026, 2, 2, 12) }).win("tiles", "2026-03-01");
    expect(round.outcome.daily.lines).toContain("Puzzles from earlier days do not add to your streak.");
    expect(next.label).toBe("Next: Crossword, 1 Mar");
  });
});

test("the player's own share of a daily puzzle is not shown as a friend's", async () => {
  const [device, friend] = [new Device(), new Device()];
  const codeOf = ({ round }) => round.outcome.share.codeWithResult;
  const [own, reply] = [codeOf(await device.win("tiles")), codeOf(await friend.win("tiles", DAY, "crane"))];
  const sidesFor = async (puzzle) => (await play(openSeries(device.app, { game: "tiles", puzzle }))).sides?.length;
  expect([await sidesFor(own), await sidesFor(reply)]).toEqual([undefined, 2]);
});

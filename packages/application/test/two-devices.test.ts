// One player on two devices for a month, beside the same player on one.
import { addDays, dailyPuzzle } from "@wordgames/core/daily";
import fc from "fast-check";
import { expect, test } from "vitest";
import { choosePlayer, isSameName, openSeries, playerOf, today } from "../src/index.ts";
import { mergePlayers, renamePlayer } from "../src/players.ts";
import { Device, play, winningMoves } from "./device.ts";

const DAYS = 31;
const device = fc.constantFrom(0, 1);
const game = fc.constantFrom("hangman", "guess", "learndle", "tiles");
const event = (kind: string, parts = {}) => fc.record({ kind: fc.constant(kind), device, ...parts });
const events = fc.oneof(
  { weight: 6, arbitrary: event("daily", { game, wins: fc.boolean() }) },
  event("archive", { game, wins: fc.boolean(), daysAgo: fc.integer({ min: 1, max: 3 }) }),
  event("other", { seed: fc.nat(), wins: fc.boolean() }),
  event("open", { game }),
  event("rename", { name: fc.constantFrom("Ann", "ann", "Annie", "Zoë") }),
  { weight: 2, arbitrary: event("import") },
);
const day = fc.record({
  events: fc.array(events, { maxLength: 4 }),
  pastMidnight: fc.option(event("daily", { game, wins: fc.boolean() }), { freq: 2 }),
});

/** Opens a game, and gives a function that ends it. A puzzle that is done on this device is left as it is. */
async function begin(on: Device, { kind, game = "hangman", wins, seed, daysAgo = 0 }) {
  const daily = addDays(today(on.app), -daysAgo);
  const secret = kind === "other" ? "cool" : dailyPuzzle(game, daily).setup.secret;
  const request =
    kind === "other" ? { game, list: { listName: "own", words: [secret] }, seed: `${seed}` } : { game, daily };
  const opened = await openSeries(on.app, request);
  if (opened.series.getSnapshot().phase === "name") await play(opened, "player");
  return async () => {
    if (opened.series.getSnapshot().phase !== "playing") return;
    await play(opened, ...(wins ? winningMoves(game, secret) : ["/quit"]));
  };
}

async function giveName(on: Device, name: string) {
  await (on.name === undefined ? choosePlayer(on.app, name) : renamePlayer(on.app, on.name, name));
}

async function importGames(to: Device, from: Device) {
  const { parts } = await to.importFrom(from);
  // Nothing links a name that is new here to the player, who has to merge the two.
  for (const { player, reason } of parts) {
    if (reason === "new" && !isSameName(player, playerOf(to.app))) await mergePlayers(to.app, player, playerOf(to.app));
  }
}

async function liveMonth(days) {
  const clock = { now: new Date(2026, 2, 1) };
  const [alone, ...devices] = [new Device(clock), new Device(clock), new Device(clock)];
  for (const [at, { events, pastMidnight }] of days.entries()) {
    for (const [turn, each] of events.entries()) {
      clock.now = new Date(2026, 2, 1 + at, 8 + turn);
      const on = devices[each.device];
      if (each.kind === "import") await importGames(on, devices[1 - each.device]);
      else if (each.kind === "rename") await giveName(on, each.name);
      else if (each.kind === "open") await begin(on, each);
      else for (const where of [on, alone]) await (await begin(where, each))();
    }
    if (pastMidnight === null) continue;
    clock.now = new Date(2026, 2, 1 + at, 23, 59);
    const endings = [await begin(devices[pastMidnight.device], pastMidnight), await begin(alone, pastMidnight)];
    clock.now = new Date(2026, 2, 2 + at, 0, 1);
    for (const end of endings) await end();
  }
  await importGames(devices[0], devices[1]);
  await importGames(devices[1], devices[0]);
  return { alone, devices };
}

async function checkMonths(numRuns: number, seed: number) {
  const month = fc.asyncProperty(fc.array(day, { minLength: DAYS, maxLength: DAYS }), async (days) => {
    const { alone, devices } = await liveMonth(days);
    const expected = await alone.statistics();
    expect(expected.total.bestDailyStreak).toBeGreaterThan(0);
    for (const each of devices) {
      expect(await each.statistics()).toEqual(expected);
      expect(Object.values(await each.players())).toEqual([expected.total.played]);
    }
  });
  await fc.assert(month, { seed, numRuns, endOnFailure: true });
}

test("totals and streaks on two devices are those of one, through renames, imports and midnights", () =>
  checkMonths(3, 1));

test("and so they are over many more months", { tags: "slow" }, () => checkMonths(60, 2));

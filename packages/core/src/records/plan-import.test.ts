import fc from "fast-check";
import { expect, test } from "vitest";
import { type ImportSource, planImport, playerKey, playerProblem, type StoredRecord } from "./index.ts";

const DAILY = "daily-tiles-2026-03-01";

function game(player: string, id: string, startedAt: number, change: Partial<StoredRecord> = {}): StoredRecord {
  return {
    format: 2,
    id,
    player,
    startedAt,
    updatedAt: startedAt + 1,
    day: "2026-03-01",
    ...(id === DAILY && { daily: "2026-03-01" }),
    game: { version: 1, game: "tiles", setup: { secret: "cool" }, moves: ["cool"] },
    lists: { words: "list" },
    assisted: false,
    counted: true,
    result: { status: "won", secret: "cool", wrong: 0 },
    ...change,
  };
}

const source = (label: string, ...records: StoredRecord[]): ImportSource => ({ label, records, readList: () => [] });

/** Carries a plan out, and gives a line for each part of it. */
function importInto(kept: StoredRecord[], sources: ImportSource[], as?: string) {
  const plan = planImport(kept, sources, { as });
  kept.push(...plan.flatMap(({ added }) => added));
  return plan.map((part) => `${part.player} ${part.reason} +${part.added.length} =${part.alreadyThere.length}`);
}

test("two pupils of one name who played the same puzzle stay apart, the next week too, whatever the folders are called", () => {
  const kept: StoredRecord[] = [];
  const [first, second] = [game("Sam", DAILY, 1), game("sam", DAILY, 2)];
  expect(importInto(kept, [source("a", first), source("b", second)])).toEqual([
    "Sam new +1 =0",
    "sam (b) namesake +1 =0",
  ]);
  expect(importInto(kept, [source("usb", second, game("sam", "later", 3))])).toEqual(["sam (b) known +1 =1"]);
});

test("where nothing tells two of one name apart, it says so", () => {
  expect(importInto([game("Sam", "a", 1)], [source("b", game("Sam", "b", 2))])).toEqual(["Sam same-name +1 =0"]);
});

test("the default player keeps that name only where nobody else could have it", () => {
  const kept: StoredRecord[] = [];
  const [a, b, c] = [1, 2, 3].map((at) => source("usb", game("player", `game-${at}`, at)));
  expect(importInto([], [a, b])).toEqual(["player (usb) nameless +1 =0", "player (usb 2) nameless +1 =0"]);
  expect([...importInto(kept, [a]), ...importInto(kept, [c])]).toEqual([
    "player new +1 =0",
    "player (usb) nameless +1 =0",
  ]);
});

test("a game that was given to a player is known without being told again, and under any other name", () => {
  const kept: StoredRecord[] = [];
  const folder = source("usb", game("player", DAILY, 1), game("sam", "b", 2));
  expect(importInto(kept, [folder], "Sam B")).toEqual(["Sam B asked +1 =0", "Sam B asked +1 =0"]);
  expect(importInto(kept, [folder])).toEqual(["Sam B known +0 =1", "Sam B known +0 =1"]);
  expect(importInto(kept, [folder], "Kim")).toEqual(["Kim asked +0 =1", "Kim asked +0 =1"]);
});

test("one player's second go at a daily puzzle is kept, and not counted", () => {
  const plan = planImport([game("Sam", DAILY, 1)], [source("b", game("Sam", DAILY, 2))], { as: "Sam" });
  expect(plan).toMatchObject([{ repeats: 1, added: [{ id: `${DAILY}-2`, counted: false }] }]);
});

test("games alike in all but their player, or their seed, are not one game", () => {
  const seeded = (seed: string) => source(seed, game("Sam", DAILY, 1, { dealing: { seed, deals: 0 } }));
  expect(importInto([game("Kim", DAILY, 1)], [seeded("a"), seeded("b"), seeded("a")])).toEqual([
    "Sam new +1 =0",
    "Sam (b) namesake +1 =0",
    "Sam known +0 =1",
  ]);
});

test("an unfinished game is not imported, gives way to its own end, and to no other", () => {
  const open = game("Sam", DAILY, 1, { result: undefined });
  expect(importInto([], [source("a", open)])).toEqual([]);
  expect(planImport([open], [source("a", game("Sam", DAILY, 1))])[0].added).toEqual([game("Sam", DAILY, 1)]);
  expect(importInto([open], [source("a", game("Sam", DAILY, 2))])).toEqual(["Sam (a) namesake +1 =0"]);
});

test("whatever is imported, in whatever steps: each game is kept once, in a place of its own, under a valid name", () => {
  const name = fc.constantFrom("player", "Sam", "x".repeat(64));
  const games = fc.array(fc.tuple(name, fc.constantFrom(DAILY, "a", "b"), fc.nat(3)));
  const step = fc.tuple(fc.array(fc.tuple(fc.string({ unit: "binary", maxLength: 80 }), games)), fc.option(name));
  fc.assert(
    fc.property(fc.array(step), (steps) => {
      const kept: StoredRecord[] = [];
      for (const [folders, as] of [...steps, ...steps]) {
        const sources = folders.map(([label, played]) => source(label, ...played.map((each) => game(...each))));
        importInto(kept, sources, as ?? undefined);
      }
      const distinct = new Set(steps.flatMap(([folders]) => folders.flatMap(([, played]) => played.map(String))));
      expect(kept).toHaveLength(distinct.size);
      expect(new Set(kept.map(({ player, id }) => `${playerKey(player)}/${id}`)).size).toBe(kept.length);
      expect(kept.flatMap(({ player }) => playerProblem(player) ?? [])).toEqual([]);
    }),
    { seed: 13 },
  );
});

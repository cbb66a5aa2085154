import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { played } from "../../test/games.ts";
import { addDays } from "../calendar/dates.ts";
import { dailyPuzzle } from "./daily-puzzle.ts";

const dailySetup = (game: string, day: string) => dailyPuzzle(game, day).setup;

const NAMES = ["hangman", "guess", "learndle", "tiles"];
/** More than two rounds of the longest cycle, on both sides of the first day. */
const DAYS = Array.from({ length: 1647 }, (_, at) => addDays("2024-01-01", at));
const setupsOf = (game: string) => DAYS.map((day) => dailySetup(game, day));

// If this fails, players' puzzles have changed. Restore the schedule; do not update the test.
test("the schedule is frozen", () => {
  const secrets = (day: string) => NAMES.map((game) => dailySetup(game, day).secret).join(" ");
  expect(["0001-01-01", "2022-03-14", "2026-01-01", "9999-12-31"].map(secrets)).toMatchInlineSnapshot(`
    [
      "packet question wrist stoop",
      "summer birthday invent purse",
      "fantastic persist bliss valid",
      "sixteen replace absurd queen",
    ]
  `);
  expect(
    createHash("sha256")
      .update(JSON.stringify(NAMES.map(setupsOf)))
      .digest("hex"),
  ).toMatchInlineSnapshot(`"5e41eabac498e466e63041edcadef3c7f18ec35a9016f188964601ac9116f4a4"`);
});

test("no secret comes twice within a year, in one game or across them", () => {
  const lastSeen = new Map<string | undefined, number>();
  let shortestGap = Number.POSITIVE_INFINITY;
  for (const [at, day] of DAYS.entries()) {
    for (const { secret } of NAMES.map((game) => dailySetup(game, day))) {
      shortestGap = Math.min(shortestGap, at - (lastSeen.get(secret) ?? Number.NEGATIVE_INFINITY));
      lastSeen.set(secret, at);
    }
  }
  expect(shortestGap).toBeGreaterThan(366);
});

test.each([
  ["hangman", [6, 7, 8, 9, 10]],
  ["guess", [6, 7, 8, 9, 10]],
  ["learndle", [4, 5, 6]],
  ["tiles", [5]],
] as const)("every day of %s can be dealt, with %j letters", (game, lengths) => {
  expect(new Set(setupsOf(game).map((setup) => played(game, setup, []).view().length))).toEqual(new Set(lengths));
});

test("Learndle's lengths are even", () => {
  const cycle = setupsOf("learndle").slice(0, 549);
  expect([4, 5, 6].map((length) => cycle.filter(({ secret }) => secret?.length === length).length)).toEqual([
    183, 183, 183,
  ]);
});

/** By brute force, and without the solver: some guess leaves only families that can be solved in the attempts left. */
function alwaysWins(bank: readonly string[], fitting: readonly string[], attempts: number): boolean {
  if (fitting.length <= attempts) return true;
  if (attempts === 1) return false;
  return bank.some((guess) => {
    const families = new Map<string, string[]>();
    for (const word of fitting.filter((word) => word !== guess)) {
      const clue = [...word].map((letter, at) => letter === guess[at]).join();
      families.set(clue, [...(families.get(clue) ?? []), word]);
    }
    return [...families.values()].every(
      (family) => family.length < fitting.length && alwaysWins(bank, family, attempts - 1),
    );
  });
}

test(
  "every Learndle bank has at least 12 words in alphabetical order, and can always be won",
  { tags: "slow" },
  () => {
    const rhymes = ["bake", "cake", "lake", "make"];
    expect(alwaysWins(rhymes, rhymes, 3)).toBe(false);
    for (const { secret = "", bank = [] } of setupsOf("learndle").slice(0, 549)) {
      expect(bank).toEqual([...new Set(bank)].sort());
      expect(bank.length).toBeGreaterThanOrEqual(12);
      expect(alwaysWins(bank, bank, secret.length - 1), bank.join(" ")).toBe(true);
    }
  },
  60_000,
);

test("a date that does not exist has no puzzle", () => {
  expect(() => dailySetup("tiles", "2026-02-30")).toThrow("a real date");
});

test("a puzzle has its date, takes hard mode, and is only of the games that have a schedule", () => {
  expect(dailyPuzzle("tiles", "2026-01-01", { hard: true })).toEqual({
    game: "tiles",
    setup: { secret: "valid", hard: true },
    daily: "2026-01-01",
  });
  expect(() => dailyPuzzle("constructor", "2026-01-01")).toThrow("only of hangman, guess, learndle, tiles");
});

// The folder was written by the first version of the format. Every version must open it as it is: never rewrite it.
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { fromRoot, TEXT_BIN } from "./support/wordgames.ts";

const FIXTURE = fromRoot("packages/node/src/store/fixtures/format-1");
let home: string;

beforeEach(() => {
  home = mkdtempSync(join(tmpdir(), "wordgames-"));
  cpSync(FIXTURE, home, { recursive: true });
});
afterEach(() => rmSync(home, { recursive: true }));

function run(args: string[], moves: string[] = []) {
  const options = { env: { ...process.env, WORDGAMES_HOME: home }, input: moves.join("\n"), encoding: "utf8" } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, [TEXT_BIN, ...args, "--json"], options);
  expect([status, stderr]).toEqual([0, ""]);
  return JSON.parse(stdout.trimEnd().split("\n").at(-1) ?? "");
}

test("its finished games count", () => {
  expect(run(["stats"]).games).toMatchObject({
    hangman: { played: 6, won: 2, streak: 0, bestStreak: 1, bestDailyStreak: 3 },
    guess: { played: 2, won: 1, missed: [{ word: "cool", count: 1 }] },
    learndle: { played: 4, won: 2, bestScore: 30, bestDailyStreak: 0 },
    tiles: { played: 2, won: 2, streak: 2 },
  });
  expect(run(["stats", "--player", "ZOË"]).games.hangman).toMatchObject({ played: 1, assistedWins: 1 });
});

test("its finished games replay", () => {
  expect(JSON.stringify(run(["review", "--player", "zoë"]))).toContain("mère");
  expect(run(["hangman", "--daily", "2026-03-02"])).toMatchObject({
    status: "quit",
    display: "---e--",
    secret: "cavern",
  });
});

test("its unfinished games resume, latest first, and can be finished", () => {
  const games: [moves: string[], end: object][] = [
    [["flew"], { game: "learndle", status: "won", clues: ["_l__", "flew"], bank: expect.arrayContaining(["ibex"]) }],
    [["/quit"], { game: "guess", status: "quit", display: "----e-" }],
    [["ally", "else", "flew"], { game: "tiles", status: "won", evil: true, clues: ["-Y--", "-G--", "YG--", "GGGG"] }],
    [["qqqq", "cool"], { game: "tiles", status: "won", hard: true, guesses: ["bake", "cool"] }],
    [["cool"], { game: "learndle", status: "won", score: 20 }],
    [["m", "r"], { game: "guess", status: "won", secret: "mère", lang: "fr", remaining: 2 }],
    [["d", "c", "l"], { game: "hangman", status: "won", evil: true, secret: "cool", remaining: 5 }],
    [["c", "l"], { game: "hangman", status: "won", guesses: ["x", "o", "c", "l"] }],
    [["/quit"], { game: "tiles", status: "quit", evil: true, guesses: ["beta", "ally", "good", "cool"] }],
  ];
  for (const [moves, end] of games) expect(run(["resume"], moves)).toMatchObject(end);
  expect(run(["stats"]).total.played).toBe(14 + games.length);
});

test("its spelling list goes on from where it was left", () => {
  const options = {
    env: { ...process.env, WORDGAMES_HOME: home },
    input: "/quit\ny\n/quit",
    encoding: "utf8",
  } as const;
  const { stdout } = spawnSync(process.execPath, [TEXT_BIN, "resume", "--player", "ann"], options);
  expect(stdout).toMatch(/word 2 of 3.*Floats on its back.*Missed: vole, heron, otter\./s);
});

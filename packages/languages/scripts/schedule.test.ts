import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { loadPack } from "../src/index.ts";
import { lines } from "../src/lines.ts";
import { FOLDERS, fold, OWN_LETTERS, readData } from "./data-files.ts";

const LENGTHS = { hangman: [6, 10], guess: [6, 10], learndle: [4, 6], tiles: [5, 5] } as const;
const GAMES = Object.keys(LENGTHS) as (keyof typeof LENGTHS)[];
const CHECKSUMS = { es: "00968be782fbf2e4", fr: "c95ada57616fba10", de: "2f9f2a33249d0a55", pt: "37e9cebb0d22c302" };

/** Whether guessing only the bank's words, ruled out or not, always wins in time. It shares no code with the solver. */
function alwaysWins(bank: string[], attempts: number, fitting = bank): boolean {
  if (fitting.length === 1 || attempts === 1) return fitting.length === 1;
  return bank.some((guess) => {
    const families = new Map<string, string[]>();
    for (const secret of fitting.filter((word) => word !== guess)) {
      const feedback = [...secret].map((letter, at) => letter === guess[at]).join();
      families.set(feedback, [...(families.get(feedback) ?? []), secret]);
    }
    return [...families.values()].every((family) => alwaysWins(bank, attempts - 1, family));
  });
}

test("the check of fairness refuses a bank that cannot always be won", () => {
  expect(alwaysWins(["bata", "lata", "pata"], 3)).toBe(true);
  expect(alwaysWins(["bata", "lata", "pata", "rata"], 3)).toBe(false);
});

describe.each(FOLDERS)("%s", async (folder) => {
  const pack = await loadPack(folder);
  const daysOf = (game) =>
    lines(pack.schedules[game])
      .map((line) => line.split(" "))
      .map(([secret, ...bank]) => ({ secret, bank }));
  const schedules = Object.fromEntries(GAMES.map((game) => [game, daysOf(game)]));
  const known = new Set(pack.answers("normal"));

  test.each(GAMES)("%s has over a year of different answers of the right lengths", (game) => {
    const secrets = schedules[game].map(({ secret }) => secret);
    const [min, max] = LENGTHS[game];
    expect(secrets.length).toBeGreaterThanOrEqual(366);
    expect(new Set(secrets).size).toBe(secrets.length);
    expect(secrets.filter((word) => !known.has(word) || word.length < min || word.length > max)).toEqual([]);
  });

  test("every Learndle bank holds its secret among answers of that length, and is fair", { tags: "slow" }, () => {
    for (const { secret, bank } of schedules.learndle) {
      expect(bank).toContain(secret);
      expect(new Set(bank).size).toBe(12);
      expect(bank.filter((word) => !known.has(word) || word.length !== secret.length)).toEqual([]);
      const typed = bank.map((word) => fold(word, OWN_LETTERS[folder]));
      expect(alwaysWins(typed, secret.length - 1), bank.join(" ")).toBe(true);
    }
  });

  test("no secret comes back within 30 days in any game, even as the cycles start again", () => {
    const lastDay = new Map<string, number>();
    for (let day = 0; day < 3653; day++) {
      for (const days of Object.values(schedules)) {
        const { secret } = days[day % days.length];
        expect(day - (lastDay.get(secret) ?? -30), secret).toBeGreaterThanOrEqual(30);
        lastDay.set(secret, day);
      }
    }
  });

  test("the schedules are frozen", () => {
    const text = GAMES.map((game) => readData(folder, `schedule/${game}.txt`)).join("");
    expect(createHash("sha256").update(text).digest("hex").slice(0, 16)).toBe(CHECKSUMS[folder]);
  });
});

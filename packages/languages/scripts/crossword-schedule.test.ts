import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { englishPack } from "@wordgames/core/en";
import { describe, expect, test } from "vitest";
import { crossingsOf, crosswordFaults } from "../../core/test/grid-checks.ts";
import { loadPack } from "../src/index.ts";
import { lines } from "../src/lines.ts";
import { crosswordFile, FOLDERS, fold } from "./data-files.ts";

const CHECKSUMS = {
  en: "2f797d2e523779fd",
  es: "7c18229c35bba304",
  fr: "92b4fe419617ca6c",
  de: "7f5be96d8aa3ee1a",
  pt: "bce3f28965d1f6c5",
};

function layoutOf(line: string) {
  const [words, places] = line.split(" ");
  const entries = words.split(",").map((word, at) => {
    const [row, column, way] = places.slice(3 * at);
    return { word, row: Number(row), column: Number(column), step: way === "a" ? [0, 1] : [1, 0] };
  });
  const height = Math.max(...entries.map(({ word, row, step }) => row + step[0] * (word.length - 1))) + 1;
  const width = Math.max(...entries.map(({ word, column, step }) => column + step[1] * (word.length - 1))) + 1;
  return { width, height, entries, unplaced: [] };
}

describe.each(["en", ...FOLDERS] as const)("%s", async (folder) => {
  const pack = folder === "en" ? englishPack : await loadPack(folder);
  const text = readFileSync(crosswordFile(folder), "utf8");
  const days = lines(text).map((line) => ({ line, layout: layoutOf(line), words: line.split(" ")[0].split(",") }));
  const plain = (word: string) => fold(word, "");

  // If this fails, players' puzzles have changed. Restore the schedule; do not update the test.
  test("the crosswords are frozen", () => {
    expect(days).toHaveLength(400);
    expect(createHash("sha256").update(text).digest("hex").slice(0, 16)).toBe(CHECKSUMS[folder]);
  });

  test("every day is a small, sound grid with rings of words, whose crossings agree even in their accents", () => {
    const everyAccent = { ownLetters: text.replace(/[ -~\n]/g, "") };
    for (const { line, layout, words } of days) {
      expect(line).toMatch(/^(?:\p{Ll}{4,8},){7}\p{Ll}{4,8} (?:\d\d[ad]){8}$/u);
      expect(crosswordFaults(layout, words, everyAccent), line).toEqual([]);
      expect(Math.max(layout.width, layout.height), line).toBeLessThanOrEqual(9);
      expect(crossingsOf(layout), line).toBeGreaterThanOrEqual(9);
    }
  });

  test("every word is an answer with a definition, and is not excluded", () => {
    const [answers, excluded] = [new Set(pack.answers("normal")), new Set(pack.excluded().map(plain))];
    const words = days.flatMap(({ words }) => words);
    expect(words.filter((word) => !answers.has(word) || !pack.define(word) || excluded.has(plain(word)))).toEqual([]);
  });

  test("no word of a day is in one of its clues, or begins like another of its words", () => {
    for (const { line, words } of days) {
      const clues = plain(words.map((word) => pack.define(word)).join("\n"));
      expect(
        words.filter((word) => clues.includes(plain(word))),
        line,
      ).toEqual([]);
      expect(new Set(words.map((word) => plain(word).slice(0, 4))).size, line).toBe(words.length);
    }
  });

  test("no word comes back within 60 days, even as the cycle starts again", () => {
    const lastDay = new Map<string, number>();
    let shortestGap = Infinity;
    [...days, ...days].forEach(({ words }, day) => {
      for (const word of words) {
        shortestGap = Math.min(shortestGap, day - (lastDay.get(word) ?? -Infinity));
        lastDay.set(word, day);
      }
    });
    expect(shortestGap).toBeGreaterThan(60);
  });

  test("for 20 years, no word is another daily game's secret within a week", () => {
    const games = ["hangman", "guess", "learndle", "tiles"];
    const cycles = games.map((game) => lines(pack.schedules[game]).map((line) => line.split(" ")[0]));
    const clashes: string[] = [];
    for (let day = 0; day < 7305; day++) {
      const { words } = days[day % days.length];
      for (let other = day - 7; other <= day + 7; other++) {
        clashes.push(
          ...cycles.map((secrets) => secrets.at(other % secrets.length)).filter((secret) => words.includes(secret)),
        );
      }
    }
    expect(clashes).toEqual([]);
  });
});

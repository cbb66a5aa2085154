import type { GameSummary } from "@wordgames/core/statistics";
import { expect, test } from "vitest";
import { statisticsCsv } from "./csv.ts";

const HEADER = "player,date,game,mode,word,result,guesses,wrong,score,assisted,daily,finished";
const GAME: GameSummary = {
  id: "a",
  player: "ann",
  game: "tiles",
  modes: ["evil", "hard"],
  startedAt: 0,
  finishedAt: new Date(2026, 2, 2, 0, 1, 5).getTime(),
  day: "2026-03-01",
  status: "won",
  secret: "diets",
  guesses: 3,
  wrong: 2,
  assisted: false,
  counted: true,
};

test("a row for each counted game, by player", () => {
  const other = {
    ...GAME,
    player: "Bo",
    game: "learndle",
    modes: [],
    status: "quit",
    score: 0,
    assisted: true,
    daily: "2026-03-01",
  } as const;
  expect(statisticsCsv([other, { ...GAME, id: "b", counted: false }, GAME]).split("\n")).toEqual([
    HEADER,
    "ann,2026-03-01,tiles,evil hard,diets,won,3,2,,no,,2026-03-02 00:01:05",
    "Bo,2026-03-01,learndle,,diets,quit,3,2,0,yes,2026-03-01,2026-03-02 00:01:05",
    "",
  ]);
  expect(statisticsCsv([])).toBe(`${HEADER}\n`);
});

test.each([
  ["=1+1", "'=1+1"],
  ["+1", "'+1"],
  ["-ing", "'-ing"],
  ["@SUM(A1)", "'@SUM(A1)"],
  ["＝1", "'＝1"],
  ["\t=1", "' =1"],
  ["\r\n=1", "' =1"],
  ["a;=1", `"a;'=1"`],
  ['a",=1,"', `"a"",'=1,"""`],
  ["\u001b[2J", "\ufffd[2J"],
  ["Smith, Jo", '"Smith, Jo"'],
  ["jack-o'-lantern", "jack-o'-lantern"],
])("%j stays text, as a name and as a word", (text, cell) => {
  const row = statisticsCsv([{ ...GAME, player: text, secret: text }]).split("\n")[1];
  expect(row).toBe(`${cell},2026-03-01,tiles,evil hard,${cell},won,3,2,,no,,2026-03-02 00:01:05`);
});

test("text beyond ASCII is marked as UTF-8", () => {
  expect(statisticsCsv([{ ...GAME, player: "Zoë" }])).toMatch(/^\ufeffplayer,/);
});

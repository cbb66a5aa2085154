import { expect, test } from "vitest";
import { dailyPuzzle } from "../daily/daily-puzzle.ts";
import { englishPack } from "../en/pack.ts";
import { Series } from "../series/series.ts";
import { dailyMenu, mainMenu, packOptions, packPuzzle, setupQuestions } from "./index.ts";

const DAY = "2026-03-01";

function storeAfter(...lines) {
  const records = [];
  const keeper = { now: () => new Date(0), save: (saved) => void records.push(saved) };
  const series = new Series({
    game: "tiles",
    ...packOptions(englishPack),
    puzzle: packPuzzle(englishPack, "tiles", DAY),
    keeper,
  });
  for (const line of lines) series.send(line);
  const record = records.at(-1);
  return {
    latestUnfinished: () => (record.result ? undefined : record),
    findDaily: (_, game) => (game === "tiles" ? record : undefined),
  };
}

test("the first menu offers to continue only a game that is unfinished", () => {
  const resume = (store) => mainMenu({ store }).filter(({ kind }) => kind === "resume");
  expect(resume(storeAfter("crane"))).toMatchObject([{ game: "tiles", summary: "Go on with your game of Tiles" }]);
  expect(resume(storeAfter("/quit"))).toEqual([]);
});

test("the daily menu offers hard mode until the puzzle is begun", () => {
  const tiles = (store) =>
    dailyMenu(DAY, { store }).flatMap(({ game, status, hard }) => (game === "tiles" ? [[status, hard]] : []));
  expect(tiles(undefined)).toEqual([
    ["new", undefined],
    ["new", true],
  ]);
  expect(tiles(storeAfter())).toEqual([["playing", undefined]]);
  expect(tiles(storeAfter(dailyPuzzle("tiles", DAY).setup.secret))).toEqual([["won", undefined]]);
});

test.each([
  [{}, englishPack, ["mode", "theme", "level"]],
  [{ theme: "farm" }, englishPack, ["mode", "theme"]],
  [{ twoPlayers: true }, englishPack, ["mode"]],
  [{}, undefined, ["mode"]],
])("after %j the questions are as they should be", (chosen, pack, ids) => {
  expect(setupQuestions({ game: "tiles", ...chosen }, { pack }).map(({ id }) => id)).toEqual(ids);
});

test("a game's modes are its own options, with hard mode first for a player who prefers it", () => {
  const modes = (game, options) => setupQuestions({ game }, options)[0].choices.map(({ change }) => change);
  expect(modes("learndle", { prefersHard: true })).toEqual([{}, { fair: true }]);
  expect(modes("tiles", { prefersHard: true })).toEqual([{ hard: true }, { hard: false }, { evil: true }]);
});

test("a pack names the theme that it lacks", () => {
  expect(() => packOptions(englishPack, { theme: "moon" })).toThrow('English has no theme "moon"');
});

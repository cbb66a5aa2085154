import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";

/** Core's folders, from the ground up. docs/architecture.md says what each is for. */
const FLOORS = [
  ["words", "calendar"],
  ["lists"],
  ["engine"],
  ["solver", "puzzles"],
  ["games"],
  ["board", "coach", "records", "packs"],
  ["statistics", "practice", "report", "sharing", "daily", "settings"],
  ["series", "classroom", "menu", "en"],
  ["messages"],
];

const floorOf = (folder: string) => FLOORS.findIndex((floor) => floor.includes(folder));
const folderOf = (path: string) => path.split("/")[0];

const sources = readdirSync(import.meta.dirname, { recursive: true, encoding: "utf8" })
  .map((path) => path.replaceAll("\\", "/"))
  .filter((path) => /\/.*(?<!\.test)\.ts$/.test(path));

test("every folder is on a floor", () => {
  expect(new Set(sources.map(folderOf))).toEqual(new Set(FLOORS.flat()));
});

test("a folder imports only from the floors below it, types included", () => {
  const upward = sources.flatMap((path) =>
    [...readFileSync(`${import.meta.dirname}/${path}`, "utf8").matchAll(/(?:from |import\()"(\.[^"]+)"/g)]
      .map(([, relative]) => posix.join(posix.dirname(path), relative))
      .filter((target) => folderOf(target) !== folderOf(path))
      .filter(
        (target) =>
          !FLOORS.slice(0, floorOf(folderOf(path)))
            .flat()
            .includes(folderOf(target)),
      )
      .map((target) => `${path} imports ${target}`),
  );
  expect(upward).toEqual([]);
});

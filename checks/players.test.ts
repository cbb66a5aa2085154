import { expect, test } from "vitest";
import { useWordgames } from "./support/wordgames.ts";

const { run, runJson, write } = useWordgames();
const players = () => runJson("players")[0].players;

test("players are renamed, merged, exported and deleted from the command line", { tags: "slow" }, () => {
  run("hangman", "/quit");
  run("tiles --player annie", "/quit");
  expect(run("players rename player Ann").stdout).toBe('"player" is now "Ann".\n');
  expect(runJson("players merge annie ann")).toEqual([{ players: [{ player: "Ann", played: 2 }] }]);
  expect(run("hangman").stdout).toContain("playing as Ann");

  write("ann.json", run("players export Ann").stdout);
  run("players delete Ann --yes");
  expect(players()).toEqual([]);
  run("import ann.json");
  expect(players()).toEqual([{ player: "Ann", played: 2 }]);
});

test("a pipe deletes nobody without --yes, and an unknown name is an error", () => {
  run("hangman --player Bo", "/quit");
  expect(run("players delete Bo", "y")).toMatchObject({ status: 2, stderr: expect.stringContaining("--yes") });
  expect(run("players rename Cy Di")).toMatchObject({ status: 2, stderr: expect.stringContaining('no player "Cy"') });
  expect(players()).toEqual([{ player: "Bo", played: 1 }]);
});

test("daily plays the puzzles that are left in turn, and as JSON only tells how they stand", () => {
  expect(run("daily", "/quit", "", "q").stdout).toMatch(/0 of 5 done.*Daily Hangman.*Next: Word Guess.*Daily Word/s);
  expect(runJson("daily")).toEqual([
    {
      day: expect.stringMatching(/^\d{4}-\d\d-\d\d$/),
      streak: 1,
      puzzles: [
        { game: "hangman", status: "quit" },
        { game: "guess", status: "playing" },
        { game: "learndle", status: null },
        { game: "tiles", status: null },
        { game: "crossword", status: null },
      ],
    },
  ]);
});

test("the calendar plays a day that was missed, and then shows its result", () => {
  const { stdout } = run("daily --archive", "2026-02-14", "tiles", "/quit", "n", "q");
  expect(stdout).toMatch(/Daily Tiles, 14 Feb 2026.*February 2026.* 14 +15\n.* \.\.\.x\. \.{5}\n/s);
});

test("the menu opens a word file and a puzzle code", () => {
  write("my list.txt", "fig");
  const { stdout } = run("", "more", "file", "'my list.txt'", "hangman", ..."fig", "n");
  expect(stdout).toMatch(/1 word in my list\.txt.*"fig"/s);
  const invitation = stdout.match(/wordgames hangman --puzzle \w+/)[0];
  expect(run("--player Bo", "more", "code", invitation, "/quit").stdout).toMatch(/You +Your friend/);
});

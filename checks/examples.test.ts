import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { Series } from "@wordgames/core";
import { englishWords } from "@wordgames/core/en";
import { dictionary, words } from "@wordgames/core/en/5";
import { describe, expect, test } from "vitest";
import fourBoards from "../examples/four-boards/game.js";
import { fromRoot, useWordgames } from "./support/wordgames.ts";

const { options } = useWordgames();

function runExample(name: string, args: string[], lines: string[] = []) {
  return execFileSync(process.execPath, [fromRoot(`examples/${name}`), ...args], {
    ...options(),
    input: lines.join("\n"),
    encoding: "utf8",
  })
    .trim()
    .split("\n");
}

test("the chat bot keeps a series for each user, and nothing else", () => {
  const alive = new Series({ game: "hangman", words: englishWords("easy"), seed: "a" });
  const [first, second] = ["/quit", "y", "/quit"].flatMap((line) => alive.send(line).round.outcome?.secret ?? []);
  const ann = [...new Set(first), "y", "/quit", "n"].map((line) => `ann: ${line}`);
  const replies = runExample("chat-bot.js", ["a"], ["ann: hi", "bob: hi", "bob: 7", ...ann, `bob: ${first[0]}`]);
  expect(replies[2]).toMatch(/^@bob That is not a letter/);
  expect(replies.at(-5)).toMatch(new RegExp(`^@ann You won.*${first}`));
  expect(replies.at(-3)).toMatch(new RegExp(`^@ann You gave up.*${second}`));
  expect(replies.at(-1)).toMatch(new RegExp(`^@bob .* ${first[0]}[a-z-]{${first.length - 1}} .*left: 7`));
});

test.each(["guess", "tiles", "learndle --fair"])("the JSON player wins three games of %s in one process", (game) => {
  const lines = runExample("json-player.js", [...game.split(" "), "--seed", "a", "--games", "3"]);
  expect(new Set(lines.filter((line) => /^won: [a-z]+$/.test(line))).size).toBe(3);
});

describe("Four Boards", () => {
  const setUp = { game: fourBoards, words, dictionary };
  const SECRETS = "crane moist bulky qajaq";
  const play = (series: Series<string>, lines: string) => lines.split(" ").map((line) => series.send(line));

  test("plays a guess on every open board, and is won when all are", () => {
    const series = new Series({ ...setUp, secret: SECRETS });
    const [refused, first, repeated, second] = play(series, "zzzzz qajaq qajaq slate");
    expect([refused.error.code, first.error, repeated.error.code]).toEqual(["not-a-word", undefined, "repeated"]);
    expect(second.round.view).toMatchObject({ status: "playing", remaining: 7, display: "--G-G Y--Y- -Y---      " });
    expect(JSON.stringify(second.round)).not.toMatch(/crane|moist|bulky/);
    const { round } = play(series, "bulky crane moist").at(-1);
    expect(round.boards.map(({ rows }) => rows.length)).toEqual([4, 5, 3, 1]);
    expect(round.view).toMatchObject({ status: "won", secret: SECRETS });
  });

  test("is lost at the ninth guess, and its code deals it again", () => {
    const guesses = "crane moist bulky slate diets buddy float horse purse";
    const snapshots = play(new Series({ ...setUp, secret: SECRETS }), guesses);
    expect(snapshots.slice(-2).map(({ round }) => round.view.status)).toEqual(["playing", "lost"]);
    const puzzle = snapshots.at(-1).round.outcome.share.code;
    expect(new Series({ ...setUp, puzzle }).send("/quit").round.view.secret).toBe(SECRETS);
  });

  test.each(["a", "b", "c"])(
    "is won by following the hints, and put away after each (seed %s)",
    { tags: "slow" },
    (seed) => {
      let series = new Series({ ...setUp, seed });
      while (series.getSnapshot().phase === "playing") {
        series.send(series.send("/hint").hint.guess);
        series = Series.restore(JSON.stringify(series), setUp);
      }
      const { round, review } = series.send("/review");
      expect([round.view.status, review.skill]).toEqual(["won", 100]);
    },
  );

  test("goes on in a terminal from where it stopped, and counts its games", () => {
    const [first, ...rest] = new Series({ ...setUp, seed: "a" }).send("/quit").round.view.secret.split(" ");
    const run = (...lines: string[]) => runExample("four-boards/play.js", [join(options().cwd, "saved"), "a"], lines);
    expect(run(first, "/hint").join("\n")).toMatch(/board [234]/i);
    const resumed = run(...rest, "y", "/quit", "n");
    expect(resumed[0]).toContain(first.toUpperCase().replace(/./g, "[$&]"));
    expect(resumed).toEqual(expect.arrayContaining(["Played: 1", "4 #", "Played: 2", "Won: 1 (50%)"]));
  });
});

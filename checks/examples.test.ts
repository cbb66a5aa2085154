import { execFileSync } from "node:child_process";
import { dailyPuzzleFrom, Series } from "@wordgames/core";
import { englishWords } from "@wordgames/core/en";
import { dictionary, words } from "@wordgames/core/en/5";
import { describe, expect, test } from "vitest";
import fourBoards from "../examples/four-boards/game.js";
import wordLadder from "../examples/word-ladder/game.js";
import { fromRoot, useWordgames } from "./support/wordgames.ts";

const { options, run } = useWordgames();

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

  test("goes on as a plugin from where it stopped, and counts its games", () => {
    const plugin = ["--plugin", fromRoot("examples/four-boards/game.js")];
    const [first, ...rest] = new Series({ ...setUp, seed: "a" }).send("/quit").round.view.secret.split(" ");
    expect(run(["four-boards", "--seed", "a", ...plugin], first, "/hint").stdout).toMatch(/board [234]/i);
    expect(run(["resume", ...plugin], ...rest, "y", "/quit", "n").stdout).toContain("You won in 4 tries!");
    expect(run(["stats", ...plugin]).stdout).toMatch(/Four Boards\s+Played +2\s+Won +1 /);
  });
});

describe("Word Ladder", () => {
  const LIST = ["cold", "cord", "card", "ward", "warm", "quiz"];
  const ladderOf = (series: Series<string>) => series.toJSON().current.json.setup;

  test("deals only pairs that its words join, and its ladder wins", () => {
    const common = englishWords("normal");
    for (const [seed, list] of Array.from({ length: 24 }, (_, at) => [at, at % 2 ? LIST : common] as const)) {
      const series = new Series({ game: wordLadder, words: list, dictionary: [], seed });
      const { ladder, secret } = ladderOf(series);
      expect(ladder.length).toBeGreaterThan(1);
      expect(list.map((each) => each.word ?? each)).toEqual(expect.arrayContaining([...ladder, secret]));
      expect(JSON.stringify(series.getSnapshot().round.view)).not.toContain(`"${ladder[1]}"`);
      const snapshots = [...ladder.slice(1), secret].map((word) => series.send(word));
      expect([snapshots.at(-1).round.view.status, snapshots.filter(({ error }) => error)]).toEqual(["won", []]);
    }
  });

  test("says so if no pair can be joined", () => {
    expect(() => new Series({ game: wordLadder, words: ["cold", "quiz", "cord"] })).toThrow("No ladder");
    expect(() => new Series({ game: wordLadder, words: LIST, secret: "quiz" })).toThrow('leads to "quiz"');
  });

  test("has each word that a ladder leads to as its daily goal, before any comes again", () => {
    const goalOn = (day) => dailyPuzzleFrom({ game: wordLadder, words: LIST }, `2027-02-0${day}`).setup.secret;
    expect([1, 2, 3, 4, 5].map(goalOn).sort()).toEqual(LIST.slice(0, -1).sort());
  });

  test("refuses a step of two letters in its own words, and a step that is no word", () => {
    const puzzle = { setup: { secret: "card", ladder: ["cold", "cord"] } };
    const series = new Series({ game: wordLadder, words: LIST, dictionary: ["bold"], puzzle });
    const codes = ["card", "cold", "cxld", "col", "bold"].map((line) => series.send(line).error?.code);
    expect(codes).toEqual(["not-one-step", "not-one-step", "not-a-word", "wrong-length", undefined]);
    expect(series.send("/hint").messages[0].text).toContain('"cord"');
    expect(series.getSnapshot().round.drawing.note).toBe("From COLD to CARD.");
  });

  test("has a daily puzzle in the apps, which is played once", () => {
    const plugin = ["--plugin", fromRoot("examples/word-ladder/game.js")];
    const [pair] = /From \w+ to \w+/.exec(run(["word-ladder", "--daily", "--player", "bob", ...plugin]).stdout);
    expect(run(["word-ladder", "--daily", ...plugin], "/quit").stdout).toContain(pair);
    expect(run(["word-ladder", "--daily", ...plugin]).stdout).toContain("You have played this puzzle already.");
    const { puzzles } = JSON.parse(run(["daily", "--json", ...plugin]).stdout);
    expect(puzzles.at(-1)).toEqual({ game: "word-ladder", status: "quit" });
  });
});

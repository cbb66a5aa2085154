import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { madeUpList } from "../../test/words.ts";
import { addDays } from "../calendar/dates.ts";
import { defineGame } from "../engine/define-game.ts";
import { NoWordError } from "../engine/suitability.ts";
import { bundledGames } from "../games/catalogue.ts";
import { parsePuzzleCode } from "../sharing/puzzle-code.ts";
import { statistics } from "../statistics/statistics.ts";
import { dailyPuzzleFrom } from "./list-daily.ts";
import { Series } from "./series.ts";

const DAY = "2027-01-01";
const RIVER = ["otter", "heron", "stoat", "vole", "beaver", "salmon", "trout"];
const days = (count: number, from = DAY) => Array.from({ length: count }, (_, at) => addDays(from, at));
const secretsOf = (options, count: number, from = DAY) =>
  days(count, from).flatMap((day) => {
    const { secret, secrets } = dailyPuzzleFrom(options, day).setup;
    return secrets ?? secret;
  });

// If this fails, the puzzles of everyone's lists have changed. Restore the code; do not update the test.
test("the way of choosing is frozen", () => {
  expect(secretsOf({ game: "hangman", words: RIVER }, 7).join(" ")).toMatchInlineSnapshot(
    `"vole otter stoat beaver trout heron salmon"`,
  );
  expect(dailyPuzzleFrom({ game: "tiles", words: RIVER, listName: "River" }, DAY).id).toMatchInlineSnapshot(
    `"daily-tiles-2027-01-01-list-3yfa63"`,
  );
});

test("from any date, no word comes again until the list is used up, whatever its order and capitals", () => {
  const lists = fc.uniqueArray(fc.stringMatching(/^[a-z]{4,8}$/), { minLength: 1, maxLength: 12 });
  fc.assert(
    fc.property(lists, fc.integer({ min: -30_000, max: 30_000 }), (words, offset) => {
      const from = addDays(DAY, offset);
      const secrets = secretsOf({ game: "tiles", words }, words.length, from);
      expect(secrets.toSorted()).toEqual(words.toSorted());
      const edited = words.toReversed().map((word) => ({ word: word.toUpperCase(), clue: "new" }));
      expect(secretsOf({ game: "tiles", words: edited }, words.length, from)).toEqual(secrets);
    }),
    { seed: 26, numRuns: 40 },
  );
});

test("one game does not give away another's word", () => {
  expect(secretsOf({ game: "guess", words: RIVER }, 7)).not.toEqual(secretsOf({ game: "hangman", words: RIVER }, 7));
});

test.each(bundledGames)("$name has one, which is the same each time and can be played", (game) => {
  const options = { game, words: RIVER.map((word) => ({ word, clue: "By the river" })), player: "ann" };
  const puzzle = dailyPuzzleFrom(options, DAY);
  expect(dailyPuzzleFrom({ ...options, words: options.words.toReversed() }, DAY)).toEqual(puzzle);
  expect(new Series({ ...options, puzzle }).send("/quit").title).toBe(`Daily ${game.title}, ${DAY}`);
});

test("a game of several words goes through each length, and a grid takes a short list whole", () => {
  const pair = defineGame({ name: "pair", title: "Pair", secrets: 2, start: () => undefined });
  const words = ["otter", "heron", "stoat", "trout", "beaver", "salmon"];
  expect(secretsOf({ game: pair, words }, 3).sort()).toEqual(words.toSorted());
  const [first, second] = days(2).map((day) => dailyPuzzleFrom({ game: "search", words }, day).setup);
  expect([first.secrets.toSorted(), second.secrets.toSorted()]).toEqual([words.toSorted(), words.toSorted()]);
  expect(second).not.toEqual(first);
});

test("a long list keeps to the usual length, and a short one to a length that is asked for", () => {
  const long = [...madeUpList(1, "abcdef", 6, 130), "otter", "heron"];
  expect(new Set(secretsOf({ game: "tiles", words: long }, 4))).toEqual(new Set(["otter", "heron"]));
  expect(secretsOf({ game: "tiles", words: RIVER, length: 6 }, 2).sort()).toEqual(["beaver", "salmon"]);
});

test("what cannot be dealt is named", () => {
  expect(() => dailyPuzzleFrom({ game: "tiles", words: ["ox"] }, DAY)).toThrow(NoWordError);
  expect(() => dailyPuzzleFrom({ game: "tiles", words: RIVER }, "2027-02-30")).toThrow("a real date");
  expect(() => dailyPuzzleFrom({ game: "tiles", words: RIVER, evil: true }, DAY)).toThrow("evil");
});

describe("with a keeper", () => {
  function device() {
    const records = new Map();
    const play = (day: string, listName: string | undefined, puzzleOf = dailyPuzzleFrom) => {
      const keeper = {
        now: () => new Date(`${day}T12:00`),
        save: (record) => void records.set(record.id, record),
        // As a keeper that was written before there were such lists.
        findDaily: (_, __, date) => [...records.values()].findLast(({ daily }) => daily === date),
        dailyGames: () => [...records.values()],
      };
      const options = { game: "hangman", words: RIVER, listName, keeper } as const;
      const series = new Series({ ...options, puzzle: puzzleOf(options, day) });
      const wasPlayed = series.getSnapshot().phase === "result";
      const restored = Series.restore(JSON.stringify(series), options);
      return { wasPlayed, ...(wasPlayed ? series.getSnapshot() : restored.send("/quit")).round.outcome };
    };
    return { play, records };
  }
  const usual = (_, daily: string) => ({ setup: { secret: "avocado" }, daily });

  test("it is played once, and apart from another list's and from the usual puzzle", () => {
    const { play, records } = device();
    const goes = [play(DAY, "River"), play(DAY, "River"), play(DAY, undefined, usual), play(DAY, "Lake")];
    expect([goes.map(({ wasPlayed }) => wasPlayed), records.size]).toEqual([[false, true, false, false], 3]);
  });

  test("each list has its own streak, and statistics give the longest", () => {
    const { play, records } = device();
    const [one, two, three] = days(3);
    const goes = [play(one, "River"), play(two, "River"), play(three, "Lake"), play(three, undefined, usual)];
    expect(goes.map(({ daily }) => daily.streak)).toEqual([1, 2, 1, 1]);
    expect([goes[1].daily.stillToPlay, goes[1].daily.lines.length]).toEqual([[], 2]);
    expect(statistics([...records.values()], { today: three }).total.dailyStreak).toBe(2);
  });

  test("its share names the list, and its code is not taken for the usual puzzle", () => {
    const { share } = device().play(DAY, "River");
    expect(share.heading).toContain("Daily Hangman (River)");
    expect(parsePuzzleCode(share.codeWithResult)).not.toHaveProperty("daily");
  });
});

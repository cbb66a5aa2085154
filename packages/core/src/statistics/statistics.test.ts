import { expect, test } from "vitest";
import { games } from "../../test/summaries.ts";
import { type GameSummary, gamesByPlayer } from "../records/game-summary.ts";
import { playerKey } from "../records/players.ts";
import { figuresOf } from "./figures.ts";
import { statistics } from "./statistics.ts";

const deriveStatistics = (games, today) => statistics(games, { today });

const TODAY = "2022-03-14";

const daily = (day: string, change: Partial<GameSummary> = {}) => ({ day, daily: day, ...change });

test("with no games, every game is there with nothing played", () => {
  const statistics = deriveStatistics([], TODAY);
  expect(Object.keys(statistics.games)).toEqual([
    "hangman",
    "guess",
    "learndle",
    "tiles",
    "spell",
    "unscramble",
    "crossword",
    "search",
  ]);
  expect(statistics.games.learndle).toMatchObject({ played: 0, won: 0, streak: 0, bestStreak: 0, bestScore: 0 });
  expect(statistics.days).toEqual([]);
});

test("a loss or giving up ends a winning streak; another game's loss, or an uncounted one, does not", () => {
  const played = games(
    {},
    {},
    {},
    { status: "quit" },
    {},
    { status: "lost", counted: false },
    { game: "guess", status: "lost" },
    { assisted: true },
  );
  const { games: byGame, total } = deriveStatistics(played, TODAY);
  expect(byGame.tiles).toMatchObject({ played: 6, won: 5, streak: 2, bestStreak: 3, assistedWins: 1 });
  expect(total).toMatchObject({ played: 7, won: 5, streak: 1, bestStreak: 3 });
});

test.each([
  ["three days running, over a clock change", [daily("2022-03-12"), daily("2022-03-13"), daily(TODAY)], 3, 3],
  ["today's still to play", [daily("2022-03-12"), daily("2022-03-13")], 2, 2],
  ["yesterday missed", [daily("2022-03-11"), daily("2022-03-12")], 0, 2],
  ["a gap", [daily("2022-03-11"), daily("2022-03-12"), daily(TODAY)], 1, 2],
  ["a gap filled late", [daily("2022-03-12"), { daily: "2022-03-13" }, daily(TODAY)], 1, 1],
  ["a puzzle lost", [daily("2022-03-13", { status: "lost" }), daily(TODAY)], 2, 2],
  ["yesterday's finished after today's", [daily(TODAY), daily("2022-03-13")], 2, 2],
  ["ordinary games", [{ day: "2022-03-13" }, {}], 0, 0],
  ["the turn of a year", [daily("2021-12-31"), daily("2022-01-01")], 0, 2],
])("daily streak with %s", (_, played, dailyStreak, bestDailyStreak) => {
  expect(deriveStatistics(games(...played), TODAY).games.tiles).toMatchObject({ dailyStreak, bestDailyStreak });
});

test("the total's daily streak takes any game, and the calendar has each day's puzzles", () => {
  const played = games(
    daily(TODAY),
    daily(TODAY, { game: "guess", status: "quit" }),
    { daily: "2020-01-01", game: "learndle" },
    daily("2022-03-13", { game: "hangman" }),
  );
  const { total, days } = deriveStatistics(played, TODAY);
  expect(total.dailyStreak).toBe(2);
  expect(days).toEqual([
    { day: "2022-03-13", played: 1, won: 1, daily: { hangman: "won" } },
    { day: TODAY, played: 3, won: 2, daily: { tiles: "won", guess: "lost" } },
  ]);
});

test("histograms count wins: by guesses on a grid, and by wrong guesses elsewhere", () => {
  const played = games(
    {},
    {},
    { guesses: 9 },
    { guesses: 6, status: "lost" },
    { game: "hangman", guesses: 5, wrong: 0 },
  );
  const { tiles, hangman } = deriveStatistics(played, TODAY).games;
  const text = ({ histogram }: typeof tiles) => histogram.map(({ label, count }) => `${label}:${count}`).join(" ");
  expect(text(tiles)).toBe("1:0 2:0 3:2 4:0 5:0 6:0 7+:1");
  expect(text(hangman)).toBe("0:1 1:0 2:0 3:0 4:0 5:0 6:0");
});

test("the five most missed words come most often first, then latest first, and are safe to print", () => {
  const lost = ["a", "b", "a", "c", "d", "e", "\u001bf"].map((secret) => ({ secret, status: "lost" }) as const);
  expect(figuresOf(deriveStatistics(games(...lost, {}), TODAY).total).at(-1).value).toBe("a (2), \ufffdf, e, d, c");
});

test("the figures are worded, and one loss in 300 is not 100%", () => {
  const wins = Array.from({ length: 299 }, (_, at) => ({ game: "learndle", score: at === 5 ? 50 : 10 }) as const);
  const played = games(daily("2022-03-01", { game: "learndle", status: "lost", score: 0 }), ...wins);
  expect(
    figuresOf(deriveStatistics(played, TODAY).games.learndle).map(({ label, value }) => `${label}: ${value}`),
  ).toEqual([
    "Played: 300",
    "Won: 299 (99%)",
    "Winning streak: 299",
    "Best streak: 299",
    "Daily streak: 0 days (best 1)",
    "Daily puzzles: won 0 of 1",
    "Other games: won 299 of 299",
    "Best score: 50",
    "Most missed: diets",
  ]);
});

test.each([
  ["Ann", " ann "],
  ["Zoë", "ZOE\u0308"],
  ["Groß", "GROSS"],
  ["GROẞ", "groß"],
  ["Νίκος", "ΝΊΚΟΣ"],
  ["İpek", "ipek"],
  ["Işıl", "IŞIL"],
])("%s and %s are one player", (a, b) => {
  expect(playerKey(a)).toBe(playerKey(b));
});

test("players are listed in order, by their latest spelling; an accent makes another name", () => {
  const played = games(...["zoë", "Zoe", "Émile", "ZOE\u0308", "fred"].map((player) => ({ player })));
  expect(gamesByPlayer(played).map(({ player, games }) => [player, games.length])).toEqual([
    ["Émile", 1],
    ["fred", 1],
    ["Zoe", 1],
    ["ZOE\u0308", 2],
  ]);
});

test("a puzzle from a code counts once for a player, and not at all for one who has met its word", () => {
  const shared = { shared: true } as const;
  const count = (...changes) => statistics(games(...changes)).total.played;
  expect(count(shared, shared, shared)).toBe(1);
  expect(count({ counted: false }, shared)).toBe(0);
  expect(count({}, shared, {})).toBe(2);
  expect(count(shared, { ...shared, player: "bob" }, { ...shared, game: "hangman" })).toBe(3);
});

test("several players' games add up, and each streak is the longest that one of them has", () => {
  const played = games({}, { player: "bob", status: "lost" }, {}, { player: "bob" });
  expect(statistics(played).games.tiles).toMatchObject({ played: 4, won: 3, streak: 2, bestStreak: 2 });
});

test("a loss under a clock set years ahead does not end every later streak", () => {
  expect(deriveStatistics(games({}, {}, { day: "2036-01-01", status: "lost" }), TODAY).total.streak).toBe(2);
});

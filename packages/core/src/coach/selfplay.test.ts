import { expect, test, vi } from "vitest";
import { played } from "../../test/games.ts";
import { madeUpList, manyLetters } from "../../test/words.ts";
import { selfplay } from "./selfplay.ts";

vi.setConfig({ testTimeout: 60_000 });

const playAll = (options) => selfplay(options).games;

const LISTS = {
  "mixed lengths": [...madeUpList(1, "abcdefghijklmnop", 4, 90), ...madeUpList(2, "abcdefgh", 6, 40)],
  "accents and stand-ins": madeUpList(3, "eéèoœsßaæ", 4, 90),
  "many letters": madeUpList(4, manyLetters(200), 4, 50),
  "one word": ["pear"],
};
const cases = ["hangman", "guess", "learndle", "tiles"].flatMap((game) =>
  ["quick", "best"].flatMap((effort) => Object.entries(LISTS).map(([name, words]) => [game, effort, name, words])),
);
cases.push(["hangman", "best", "phrases", ["ice cream", "ice-cream", "icecreams", "sea horse", "o'clock", "a"]]);

test.each(cases)("%s at %s effort on %s replays in the real game, blind to the secret", (game, effort, _, words) => {
  const games = playAll({ game, effort, words });
  expect(games.map(({ secret }) => secret).sort()).toEqual(words.toSorted());
  const nextGuess = new Map();
  for (const { secret, guesses, won, used } of games) {
    const real = played(game, { secret }, []);
    for (const guess of guesses) {
      const seen = JSON.stringify(real.view());
      expect(guess).toBe(nextGuess.get(seen) ?? guess);
      nextGuess.set(seen, guess);
      expect(real.guess(guess).ok).toBe(true);
    }
    const { status, allowed, remaining } = real.view();
    expect(status).toBe(won ? "won" : "lost");
    if (allowed !== null) expect(used).toBe(allowed - remaining);
  }
});

test.each([
  ["hangman", "z"],
  ["guess", "a"],
  ["learndle", "zzzz"],
  ["tiles", "abcd"],
])("%s opens with %s", (game, opener) => {
  const games = playAll({ game, opener, effort: "quick", words: madeUpList(5, "abcdef", 4, 30) });
  expect(new Set(games.map(({ guesses }) => guesses[0]))).toEqual(new Set([opener]));
});

test.each(["hangman", "learndle"])("the best effort wins more of %s than the quick one", (game) => {
  const words = madeUpList(6, "aaeebcdfghiklmnoprstu", 4, 500);
  const wins = (effort) => playAll({ game, effort, words }).filter(({ won }) => won).length;
  expect(wins("best")).toBeGreaterThan(wins("quick"));
});

test("Tiles guesses only the words and guesses given", () => {
  const words = [..."bflmnrst"].map((first) => `${first}ight`);
  const games = playAll({ game: "tiles", effort: "best", words, guesses: ["forms", "blunt", "toolong"] });
  expect(games.every(({ won }) => won)).toBe(true);
  expect([...words, "forms", "blunt"]).toEqual(expect.arrayContaining(games.flatMap(({ guesses }) => guesses)));
});

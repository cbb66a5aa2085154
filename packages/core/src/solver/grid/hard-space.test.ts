import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { madeUpList, manyLetters } from "../../../test/words.ts";
import { selfplay } from "../../coach/selfplay.ts";
import { markTiles } from "../../engine/feedback.ts";
import { hardModeFault } from "../../engine/hard-mode.ts";
import { TilesGame } from "../../games/tiles/tiles-game.ts";
import { languageFor } from "../../words/language.ts";
import { familiesOf, feedbackOf } from "../feedback.ts";
import { Search } from "../search.ts";
import { GridSpace, LOSS } from "./grid-space.ts";
import { HardSpace } from "./hard-space.ts";
import { HardTurn, OpenGuesses } from "./hard-turn.ts";
import { PackedWords } from "./packed-words.ts";

vi.setConfig({ testTimeout: 60_000 });

const kind = "right-or-elsewhere";
const language = languageFor("fr");
const check = (property, numRuns = 60) => fc.assert(property, { seed: 5, numRuns });
const numbers = (items) => items.map((_, at) => at);
const allowedAfter = (earlier, secret) => (guess) =>
  !hardModeFault([...guess], [...earlier], markTiles([...earlier], [...secret], language), language);

test("the packed form leaves open just the guesses that the rule does", () => {
  check(
    fc.property(
      fc.nat(),
      fc.constantFrom("ab", "abcd", "eéabc"),
      fc.integer({ min: 4, max: 8 }),
      (seed, letters, size) => {
        const words = madeUpList(seed, letters, size, 200);
        const packed = new PackedWords(kind, words, words.length, language);
        const openGuesses = new OpenGuesses(packed, numbers(words));
        for (const secret of numbers(words).slice(-5)) {
          let [turn, expected] = [undefined, words];
          for (let played = 0; played < 3; played++) {
            const guess = expected[played % expected.length];
            turn = new HardTurn(packed, words.indexOf(guess), secret, turn);
            expected = expected.filter(allowedAfter(guess, words[secret]));
            expect(openGuesses.after(turn).open.map((move) => words[move])).toEqual(expected);
          }
        }
      },
    ),
  );
});

function leastGuesses(words, guesses, left) {
  if (left === 0) return words.length * LOSS;
  if (words.length === 1) return 1;
  const costOf = (guess) =>
    familiesOf(words, (word) => feedbackOf(kind, [...guess], [...word], language))
      .filter(({ hit }) => !hit)
      .map((family) => leastGuesses(family.words, guesses.filter(allowedAfter(guess, family.words[0])), left - 1))
      .reduce((sum, cost) => sum + cost, words.length);
  return Math.min(...guesses.map(costOf));
}

function playOut(space, search, branch) {
  if (branch.left === 0 || branch.words.length === 1) return space.floor(branch);
  const { cost, branches } = space.split(search.choose(branch), branch);
  return branches.reduce((sum, next) => sum + playOut(space, search, next), cost);
}

test("a wide search is as good as brute force, on lists that are full of traps", { tags: "slow" }, () => {
  let dearerThanUsual = 0;
  check(
    fc.property(fc.nat(), fc.constantFrom(2, 3, 4), (seed, left) => {
      const words = ["ax", "ay", "bx"].flatMap((end) =>
        madeUpList(`${seed}${end}`, "abcdefgh", 1, 6).map((first) => `${first}z${end}`),
      );
      const guesses = madeUpList(seed, "abcdefghzzx", 4, 6);
      const [usual, hard] = [GridSpace, HardSpace].map((Space) => {
        const space = new Space({ kind, language, words, guesses, shortlist: 100 });
        const search = new Search(space, { widths: [1, 100], steps: () => Infinity });
        return playOut(space, search, { words: numbers(words), left });
      });
      expect(hard).toBe(leastGuesses(words, [...words, ...guesses], left));
      if (hard > usual) dearerThanUsual++;
    }),
    30,
  );
  expect(dearerThanUsual).toBeGreaterThan(0);
});

const ALPHABETS = { plain: "abcdef", accented: "eéèabc", "stand-in": "eoœæasß", large: manyLetters(200) };
const cases = ["quick", "best"].flatMap((effort) =>
  Object.keys(ALPHABETS).flatMap((name) => [4, 6, 8].map((length) => [effort, name, length])),
);

test.each(cases)(
  "at %s effort, the game accepts every guess of %s letters at length %d",
  { tags: "slow" },
  (effort, name, length) => {
    // With only three places free the words have much in common, so that games last and demands mount up.
    const letters = ALPHABETS[name];
    const stems = madeUpList(1, letters, length - 3, 2);
    const words = stems.flatMap((stem) => madeUpList(stem, letters, 3, 60).map((end) => stem + end));
    const guesses = madeUpList(2, letters, length, 300);
    const { games } = selfplay({ game: "tiles", hard: true, lang: "fr", effort, words, guesses });
    expect(games).toHaveLength(words.length);
    for (const { secret, guesses: played, won } of games) {
      const game = new TilesGame(secret, { hard: true, lang: "fr", dictionary: [...words, ...guesses] });
      expect(played.filter((guess) => !game.guess(guess).ok)).toEqual([]);
      expect(game.view().status).toBe(won ? "won" : "lost");
    }
  },
);

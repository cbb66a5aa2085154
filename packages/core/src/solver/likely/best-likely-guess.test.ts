import { expect, test } from "vitest";
import { madeUpList } from "../../../test/words.ts";
import { englishCommonness } from "../../en/commonness.ts";
import { englishDictionary } from "../../en/index.ts";
import { markTiles, matchPositions } from "../../engine/feedback.ts";
import { groupBy } from "../../words/group-by.ts";
import { languageFor } from "../../words/language.ts";
import { bestLikelyGuess } from "./best-likely-guess.ts";
import { LOSS } from "./weighted-scorer.ts";

const language = languageFor();
const KINDS = { "right-or-elsewhere": markTiles, "in-place": matchPositions };
const feedback = (kind, guess, secret) => String(KINDS[kind]([...guess], [...secret], language));
const RHYMES = ["batch", "catch", "hatch", "latch", "match"];
const rhymes = { kind: "right-or-elsewhere", language, candidates: RHYMES, guesses: ["fuzzy", "climb"], left: 4 };

test.each([
  ["tells even words apart with one that cannot win", [1, 1, 1, 1, 1], 4, "climb"],
  ["tries a word that is far likelier than the rest", [1, 1, 50, 1, 1], 4, "hatch"],
  ["is safe when it must be", [1, 1, 20, 1, 1], 2, "climb"],
  ["spends the last attempt on the likeliest word", [1, 1, 1, 2, 1], 1, "latch"],
  ["plays with no limit", [1, 1, 1, 1, 1], Infinity, "climb"],
  ["takes weights on any scale", [1e-30, 1e-30, 5e-29, 1e-30, 1e-30], 4, "hatch"],
])("%s", (_name, weights, left, guess) => {
  expect(bestLikelyGuess({ ...rhymes, weights, left })).toBe(guess);
});

test.each(Object.keys(KINDS))("comes within 1% of the best play on small lists: %s", { tags: "slow" }, (kind) => {
  const totals = { advised: 0, best: 0 };
  for (let seed = 0; seed < 30; seed++) {
    const guesses = madeUpList(seed, "abcde", 4, 14);
    const weightOf = (word) => 1 + (guesses.indexOf(word) % 4) ** 3;
    // The cost of the cheapest of the guesses that `choose` offers at each turn, by the games' own rules.
    const cost = (choose, candidates, left) => {
      const total = candidates.reduce((sum, word) => sum + weightOf(word), 0);
      if (left === 0) return total * LOSS;
      const costs = choose(candidates, left).map((guess) => {
        const rest = candidates.filter((word) => word !== guess);
        const families = [...groupBy(rest, (word) => feedback(kind, guess, word)).values()];
        return families.reduce((sum, family) => sum + cost(choose, family, left - 1), total);
      });
      return Math.min(...costs);
    };
    const advice = (candidates, left) => [
      bestLikelyGuess({ kind, language, candidates, weights: candidates.map(weightOf), guesses, left }),
    ];
    totals.advised += cost(advice, guesses.slice(0, 10), 3);
    totals.best += cost(() => guesses, guesses.slice(0, 10), 3);
  }
  expect(totals.advised / totals.best).toBeLessThan(1.01);
});

test.each(["cafe", "caulk", "donut", "foxes", "abseil", "jalapeno"])("finds %s in the dictionary", (secret) => {
  const kind = "right-or-elsewhere";
  const guesses = englishDictionary(secret.length);
  const played = [];
  for (let candidates = guesses, left = 6; left > 0 && !played.includes(secret); left--) {
    const weights = candidates.map(englishCommonness);
    const guess = bestLikelyGuess({ kind, language, candidates, weights, guesses, left });
    played.push(guess);
    candidates = candidates.filter((word) => feedback(kind, guess, word) === feedback(kind, guess, secret));
  }
  expect(played).toContain(secret);
});

test.each([
  [{ candidates: [], weights: [] }, "at least one candidate"],
  [{ candidates: ["batch", "batch"], weights: [1, 1] }, "must all differ"],
  [{ weights: [1, 1] }, "one finite weight"],
  [{ weights: [1, 1, 0, 1, 1] }, "one finite weight"],
  [{ weights: [1, 1, Number.NaN, 1, 1] }, "one finite weight"],
  [{ left: 0 }, "at least one attempt"],
  [{ guesses: ["cat"] }, 'must have 5 letters, and "cat" does not'],
  [{ candidates: ["crocodile"], weights: [1], guesses: [] }, "at most 8 letters"],
])("refuses %j", (change, message) => {
  expect(() => bestLikelyGuess({ ...rhymes, weights: [1, 1, 1, 1, 1], ...change })).toThrow(message);
});

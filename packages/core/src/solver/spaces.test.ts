import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { madeUpList, manyLetters } from "../../test/words.ts";
import { languageFor } from "../words/language.ts";
import { familiesOf, feedbackOf } from "./feedback.ts";
import { GridSpace, LOSS } from "./grid/grid-space.ts";
import { PackedWords } from "./grid/packed-words.ts";
import { LetterSpace } from "./letters/letter-space.ts";
import { Search } from "./search.ts";

vi.setConfig({ testTimeout: 60_000 });

const language = languageFor("fr");
const ALPHABETS = ["abc", "abcdefgh", "eéèab", "eéèoœsß", "абвгд", manyLetters(40), manyLetters(300)];
const check = (property) => fc.assert(property, { seed: 5, numRuns: 60 });
const numbers = (items) => items.map((_, at) => at);
const sorted = (groups) => groups.map((group) => group.join()).sort();
const plainFamilies = (kind, guess, words) =>
  familiesOf(words, (word) => feedbackOf(kind, [...guess], [...word], language));

describe("the fast paths agree with the rules", () => {
  test.each([
    ["buddy", "diets", "--Y--"],
    ["balsa", "float", "-YY--"],
    ["geese", "eagle", "YY--G"],
  ])("%s against %s packs to %s", (guess, secret, marks) => {
    const clues = new Uint16Array(1);
    new PackedWords("right-or-elsewhere", [secret, guess], 1, language).writeFeedback(1, [0], clues);
    expect([...marks].map((_, at) => "-YG"[Math.floor(clues[0] / 3 ** at) % 3]).join("")).toBe(marks);
  });

  test.each(["right-or-elsewhere", "in-place"])("a guess in %s", (kind) => {
    check(
      fc.property(fc.nat(), fc.constantFrom(...ALPHABETS), fc.integer({ min: 4, max: 8 }), (seed, letters, length) => {
        const words = madeUpList(seed, letters, length, 50);
        const guesses = madeUpList(seed + 1, `${letters}œé`, length, 5);
        const space = new GridSpace({ kind, language, words, guesses, shortlist: 10 });
        for (const move of numbers(space.guesses).slice(-10)) {
          const { branches } = space.split(move, { words: numbers(words), left: 3 });
          const expected = plainFamilies(kind, space.guesses[move], words).filter(({ hit }) => !hit);
          expect(sorted(branches.map((next) => next.words.map((word) => words[word])))).toEqual(
            sorted(expected.map((family) => family.words)),
          );
        }
      }),
    );
  });

  test("a letter, in words of up to 64 letters", () => {
    check(
      fc.property(
        fc.nat(),
        fc.constantFrom(...ALPHABETS),
        fc.constantFrom(1, 3, 30, 31, 33, 64),
        (seed, letters, length) => {
          const stem = [...madeUpList(seed, letters, length, 1)[0]];
          // Words that differ only at the end, where packed places would overflow.
          const words = madeUpList(seed, letters, Math.min(3, length), 30).map((end) => stem.slice(3).join("") + end);
          const space = new LetterSpace(words, language);
          for (const [move, letter] of space.letters.slice(0, 8).entries()) {
            const { branches } = space.split(move, { words: numbers(words), left: 3 });
            expect(sorted(branches.map((next) => [next.left, ...next.words.map((word) => words[word])]))).toEqual(
              sorted(
                plainFamilies("occurrences", letter, words).map((family) => [family.hit ? 3 : 2, ...family.words]),
              ),
            );
          }
        },
      ),
    );
  });
});

describe("a wide search is as good as brute force", () => {
  const WIDE = { widths: [1, 100], steps: () => Infinity };

  function playOut(space, search, branch) {
    if (branch.left === 0 || branch.words.length === 1) return space.floor(branch);
    const { cost, branches } = space.split(search.choose(branch), branch);
    return branches.reduce((sum, next) => sum + playOut(space, search, next), cost);
  }

  function leastGuesses(kind, words, guesses, left) {
    if (left === 0) return words.length * LOSS;
    if (words.length === 1) return 1;
    const costOf = (guess) =>
      plainFamilies(kind, guess, words)
        .filter(({ hit }) => !hit)
        .reduce((sum, family) => sum + leastGuesses(kind, family.words, guesses, left - 1), words.length);
    return Math.min(...guesses.map(costOf));
  }

  function leastLost(words, letters, left) {
    if (left === 0 || words.length === 1) return left === 0 ? words.length : 0;
    const costOf = (letter) =>
      plainFamilies("occurrences", letter, words).reduce(
        (sum, family) =>
          sum +
          (family.hit || left < Infinity ? 0 : family.words.length) +
          leastLost(family.words, letters.replace(letter, ""), family.hit ? left : left - 1),
        0,
      );
    return Math.min(...[...letters].map(costOf));
  }

  test.each(["right-or-elsewhere", "in-place"])("in %s", (kind) => {
    check(
      fc.property(fc.nat(), fc.constantFrom("ab", "abc", "abcdefgh"), fc.constantFrom(2, 3), (seed, letters, left) => {
        const words = madeUpList(seed, letters, 4, 12);
        const space = new GridSpace({
          kind,
          language,
          words,
          guesses: madeUpList(seed + 1, letters, 4, 4),
          shortlist: 100,
        });
        expect(playOut(space, new Search(space, WIDE), { words: numbers(words), left })).toBe(
          leastGuesses(kind, words, space.guesses, left),
        );
      }),
    );
  });

  test.each([1, 2, 3, Infinity])("in Hangman with %d wrong guesses", (left) => {
    check(
      fc.property(fc.nat(), (seed) => {
        const words = madeUpList(seed, "abcdef", 2, 14);
        const space = new LetterSpace(words, language);
        expect(playOut(space, new Search(space, WIDE), { words: numbers(words), left })).toBe(
          leastLost(words, "abcdef", left),
        );
      }),
    );
  });

  test("a search with no steps to spend plays the most promising move", () => {
    const words = madeUpList("short", "abcdefghijkl", 4, 400);
    const space = new LetterSpace(words, language);
    const branch = { words: numbers(words), left: 4 };
    expect(new Search(space, { widths: [5], steps: () => 0 }).choose(branch)).toBe(space.moves(branch, 1)[0]);
    expect(space.steps).toBeLessThan(100 * words.length);
  });
});

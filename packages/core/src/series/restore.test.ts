import fc from "fast-check";
import { expect, test } from "vitest";
import { madeUpList } from "../../test/words.ts";
import { dailyPuzzle } from "../daily/daily-puzzle.ts";
import { englishDictionary, englishThemes, englishWords } from "../en/index.ts";
import { defineGame } from "../engine/define-game.ts";
import { Series } from "./series.ts";

const LONG = [...madeUpList(1, "abcde", 4, 150), ...madeUpList(2, "abcde", 5, 60)];
const SHORT = LONG.slice(0, 3).map((word) => ({ word, clue: `Not ${word}` }));
const dictionary = madeUpList(3, "abcde", 4, 60);
const starts = defineGame({
  name: "starts",
  title: "Starts",
  feedback: (guess, secret) => String(guess[0] === secret[0]),
});
const record = (() => {
  const records = [];
  const keeper = { now: () => new Date(5), save: (saved) => void records.push(saved) };
  new Series({ game: "tiles", words: SHORT, length: 4, dictionary, keeper, seed: 1 }).send(dictionary[0]);
  return records.at(-1);
})();

const VARIANTS = {
  hangman: { game: "hangman", words: LONG, maxWrongGuesses: 2 },
  "evil hangman": { game: "hangman", words: LONG, evil: true, maxWrongGuesses: 3 },
  "a spelling list": { game: "guess", words: SHORT },
  spell: { game: "spell", words: [...SHORT, "Abca"] },
  "two players": { game: "hangman", words: LONG, twoPlayers: true },
  learndle: { game: "learndle", words: LONG },
  "fair learndle": { game: "learndle", words: LONG.slice(0, 7), fair: true, player: "Zoë" },
  "hard tiles": { game: "tiles", words: LONG, length: 4, hard: true, dictionary },
  "evil tiles": { game: "tiles", words: LONG, length: 4, evil: true, dictionary },
  "a daily puzzle": {
    game: "tiles",
    words: LONG,
    puzzle: { setup: { secret: "abca", dictionary }, daily: "2030-01-05" },
  },
  "an evil puzzle": { game: "hangman", words: LONG, puzzle: { setup: { words: ["xab", "xba", "cab"] } } },
  "a resumed list": { game: "tiles", words: SHORT, resume: record },
  "a game of one's own": { game: starts, words: LONG },
};

const line = fc.oneof(
  fc.constantFrom(..."abcdexz", "ann", "", "/solve abca", "dace: a fish"),
  fc.constantFrom(...LONG.slice(0, 6), ...dictionary.slice(0, 6), "abca"),
  fc.constantFrom("/quit", "y"),
  fc.constantFrom("/quit", "y", "/hint", "/clue", "/help", "/review", "/share plain", "/nope"),
);

const ALWAYS_RUN = new Set(["hangman", "spell", "learndle", "a game of one's own"]);

for (const [name, options] of Object.entries(VARIANTS)) {
  const tags = ALWAYS_RUN.has(name) ? [] : ["slow"];
  test(`${name}, put away between any two lines, plays as if it were kept alive`, { tags }, () => {
    fc.assert(
      fc.property(fc.nat(), fc.array(line, { minLength: 25, maxLength: 60 }), fc.boolean(), (seed, lines, leaves) => {
        const open = () => {
          const saved = [];
          const save = ({ id: _id, ...fields }) => void saved.push(fields);
          return { saved, options: { ...options, seed, keeper: { now: () => new Date(1000 * saved.length), save } } };
        };
        const [alive, stateless] = [open(), open()];
        const series = new Series(alive.options);
        let json = JSON.stringify(new Series(stateless.options));
        for (const typed of [...lines, ...(leaves ? [undefined, "a"] : [])]) {
          const restored = Series.restore(json, stateless.options);
          expect([restored.getSnapshot(), restored.getKeyboard()]).toEqual([
            series.getSnapshot(),
            series.getKeyboard(),
          ]);
          const [own, expected] = [restored, series].map((each) =>
            typed === undefined ? each.leave() : each.send(typed),
          );
          expect(own).toEqual(expected);
          json = JSON.stringify(restored);
        }
        expect(stateless.saved).toEqual(alive.saved);
      }),
      { seed: 10, numRuns: 12 },
    );
  });
}

test("a series with no seed repeats no word for being put away", () => {
  const options = { game: "hangman", words: LONG };
  let json = JSON.stringify(new Series(options));
  const secrets = LONG.map(() => {
    const series = Series.restore(json, options);
    const { secret } = series.send("/quit").round.view;
    series.send("y");
    json = JSON.stringify(series);
    return secret;
  });
  expect(secrets.toSorted()).toEqual(LONG.toSorted());
});

const largestTheme = englishThemes().reduce((a, b) => (b.words.length > a.words.length ? b : a)).words;

test.each([
  { game: "tiles", dictionary: englishDictionary },
  { game: "tiles", dictionary: englishDictionary, evil: true },
  { game: "hangman", evil: true },
  { game: "learndle", player: "ann", puzzle: dailyPuzzle("learndle", "2026-03-01") },
  { game: "hangman", words: largestTheme },
])("the JSON of $game stays under 4 kB on the bundled words", (options) => {
  const series = new Series({ words: englishWords(), seed: 1, ...options });
  for (let game = 0; game < (options.words ? 2 * largestTheme.length : 3); game++) {
    for (const typed of ["/clue", "/quit", "/share", "y"]) {
      series.send(typed);
      expect(JSON.stringify(series).length).toBeLessThan(4000);
    }
  }
});

test("after the list has been edited, the game in play goes on as it stood", () => {
  for (const evil of [false, true]) {
    const series = new Series({ game: "hangman", words: ["ally", "cool", "good"], evil, seed: 1 });
    const { display } = series.send("o").round.view;
    const restored = Series.restore(series.toJSON(), { game: "hangman", words: ["pear", "plum", "loop"], evil });
    expect(restored.getSnapshot().round.view.display).toBe(display);
    restored.send("/quit");
    restored.send("y");
    expect(["pear", "plum", "loop"]).toContain(restored.send("/quit").round.view.secret);
  }
});

const saved = new Series({ game: "hangman", words: ["fig"] }).toJSON();

test.each([
  ["{", "not valid JSON"],
  [{}, "version"],
  [{ ...saved, version: 2 }, "newer version"],
  [{ ...saved, game: "tiles" }, 'a series of "tiles", not of "hangman"'],
  [{ ...saved, current: undefined }, "The game is missing"],
  [{ ...saved, dealer: { seed: "a", deals: 1e15 } }, "dealer.deals"],
  [{ ...saved, current: { ...saved.current, json: { ...saved.current.json, moves: ["7"] } } }, "Move 1"],
])("damaged JSON %# names its fault", (json, fault) => {
  expect(() => Series.restore(json, { game: "hangman", words: ["fig"] })).toThrow(fault);
});

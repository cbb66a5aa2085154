import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { played } from "../../test/games.ts";
import { HangmanGame } from "./hangman/hangman-game.ts";
import { Learndle } from "./learndle/learndle.ts";
import { restoreGame } from "./restore.ts";
import { TilesGame } from "./tiles/tiles-game.ts";

const word = fc.string({ unit: fc.constantFrom(..."abcdeéœ"), minLength: 5, maxLength: 5 });
const noise = fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: "grapheme", maxLength: 5 }));
const letter = fc.constantFrom(..."abcdeoéœxyzqAB");
const words = fc.uniqueArray(word, { minLength: 1, maxLength: 12 });

const VARIANTS = [
  ["hangman", "hangman", letter, ([secret]) => ({ secret, maxWrongGuesses: 3 })],
  ["evil hangman", "hangman", letter, (words) => ({ words })],
  ["guess", "guess", letter, ([secret]) => ({ secret, lang: "fr" })],
  ["limited guess", "guess", letter, ([secret]) => ({ secret, maxGuesses: 5 })],
  ["learndle", "learndle", word, ([secret]) => ({ secret, player: { name: "ann", score: 20 } })],
  ["tiles", "tiles", word, (words) => ({ secret: words[0], dictionary: words })],
  ["hard tiles", "tiles", word, ([secret]) => ({ secret, hard: true })],
  ["evil tiles", "tiles", word, (words) => ({ words })],
];

describe.each(VARIANTS)("%s", (_, name, move, setupOf) => {
  const scripts = words.chain((list) =>
    fc.tuple(fc.constant(list), fc.array(fc.oneof(move, move, noise, fc.constantFrom(...list)), { maxLength: 20 })),
  );
  const forAnyScript = (check) =>
    fc.assert(
      fc.property(scripts, ([list, inputs]) => check(played(name, setupOf(list), []), inputs, list)),
      { seed: 7, numRuns: 150 },
    );

  test("a refused input changes nothing", () => {
    forAnyScript((game, inputs) => {
      for (const input of inputs) {
        const before = [game.view(), game.toJSON(), game.getSecret()];
        const { ok } = game.guess(input);
        if (ok) expect(game.view().guesses).toHaveLength(before[0].guesses.length + 1);
        else expect([game.view(), game.toJSON(), game.getSecret()]).toEqual(before);
      }
    });
  });

  test("a view holds the secret only once the game is over", () => {
    forAnyScript((game, inputs) => {
      for (const input of inputs) {
        game.guess(input);
        // In a grid the player's own guess may be a word that an evil game settles on only later.
        const { guesses: _typed, ...view } = game.view();
        expect(JSON.stringify(view).includes(game.getSecret())).toBe(view.status !== "playing");
      }
    });
  });

  test("two secrets that gave the same clues give the same view", () => {
    forAnyScript((game, inputs, list) => {
      const twin = played(name, setupOf(list.slice(-1)), []);
      for (const input of inputs) {
        // The twins have different dictionaries, so one may refuse what the other takes.
        if (game.guess(input).ok !== twin.guess(input).ok) return;
        const [one, other] = [game.view(), twin.view()];
        const known = ({ clues, cells }) => JSON.stringify([clues, cells]);
        if (one.status === "playing" && known(one) === known(other)) expect(one).toEqual(other);
      }
    });
  });

  test("replaying the moves gives the same game, which goes on the same way", () => {
    forAnyScript((game, inputs) => {
      for (const input of inputs) {
        const restored = restoreGame(JSON.stringify(game));
        expect(restored.guess(input)).toEqual(game.guess(input));
        expect(restored.toJSON()).toEqual(game.toJSON());
      }
      game.giveUp();
      expect(restoreGame(game.toJSON()).view()).toEqual(game.view());
    });
  });

  test("the secret fits every clue given", () => {
    forAnyScript((game, inputs) => {
      for (const input of inputs) game.guess(input);
      const { guesses, clues } = game.view();
      const { words: _evil, ...setup } = game.toJSON().setup;
      // An honest game of Tiles stops at six attempts.
      const honest = played(name, { ...setup, secret: game.getSecret() }, guesses.slice(0, 6));
      expect(honest.view().clues).toEqual(clues.slice(0, 6));
    });
  });
});

describe("restoreGame", () => {
  const saved = { ...new HangmanGame("pear").toJSON(), moves: ["p"] };

  test.each([
    ['{"version":1,"ga', "not valid JSON"],
    [null, "top level"],
    [{ ...saved, version: 2 }, "newer version"],
    [{ ...saved, game: "constructor" }, "is not the name of a game"],
    [{ ...saved, moves: "p" }, "moves"],
    [{ ...saved, moves: ["p", "p"] }, "Move 2"],
    [{ ...saved, setup: {} }, "no secret"],
    [{ ...saved, setup: { secret: "p3ar" } }, "digit"],
    [{ ...saved, setup: { secret: "pear", maxWrongGuesses: 0 } }, "maxWrongGuesses"],
    [{ ...saved, moves: [..."pear"], quit: true }, "after it had ended"],
  ])("refuses %j", (json, fault) => {
    expect(() => restoreGame(json)).toThrow(fault);
  });

  test("any JSON gives a game or its own error", () => {
    const damaged = fc.tuple(fc.constantFrom("version", "game", "setup", "moves", "quit"), fc.jsonValue());
    fc.assert(
      fc.property(damaged, ([field, value]) => {
        let outcome = "";
        try {
          outcome = restoreGame({ ...saved, [field]: value }).getSecret();
        } catch (error) {
          outcome = error.message;
        }
        expect(outcome).toMatch(/^pear$|^This saved game cannot be restored\. /);
      }),
      { seed: 3, numRuns: 300 },
    );
  });

  test("a move that has since left the dictionary still replays", () => {
    const json = { version: 1, game: "tiles", setup: { secret: "crane", dictionary: ["slate"] }, moves: ["adieu"] };
    const game = restoreGame(json);
    expect(game.view().guesses).toEqual(["adieu"]);
    expect(game.guess("audio").code).toBe("not-a-word");
  });
});

test.each([
  [() => HangmanGame.evil("avocado"), "list of strings"],
  [() => new TilesGame("crane", { dictionary: "slate crane" }), "list of strings"],
  [() => new TilesGame("crane", { dictionary: [{ word: "slate" }] }), "list of strings"],
  [() => new Learndle("number", { player: "ann" }), "must be a Player"],
  [() => new Learndle("number", { bank: ["number", "cat"] }), "The bank"],
  [() => new HangmanGame("fig", { maxWrongGuesses: "5" }), "not a string"],
])("%# a wrong argument throws at once, and is named", (make, cause) => {
  expect(make).toThrow(cause);
});

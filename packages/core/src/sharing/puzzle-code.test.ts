import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { defineGame } from "../engine/define-game.ts";
import type { GameName, GameSetup } from "../engine/game.ts";
import { gameNamed } from "../games/catalogue.ts";
import { HangmanGame } from "../games/hangman/hangman-game.ts";
import { TilesGame } from "../games/tiles/tiles-game.ts";
import { Series } from "../series/series.ts";
import { codeOf as codeOfGame, parsePuzzleCode, puzzleCode, unknownGameOf } from "./puzzle-code.ts";
import { shareOf } from "./share.ts";

const codeOf = (game: GameName, setup: GameSetup) => puzzleCode({ game, setup });

const PUZZLES: [GameName, GameSetup][] = [
  ["hangman", { secret: "avocado", maxWrongGuesses: 7 }],
  ["hangman", { secret: "pot-au-feu d'été", lang: "fr", maxWrongGuesses: 3 }],
  ["hangman", { secret: "ёжик", lang: "ru", maxWrongGuesses: Number.MAX_SAFE_INTEGER }],
  ["hangman", { secret: "𐐨𐐩 नमस्ते 漢字", maxWrongGuesses: 8 }],
  ["guess", { secret: "a" }],
  ["guess", { secret: "z".repeat(64), maxGuesses: 64, lang: "pt-BR" }],
  ["learndle", { secret: "number" }],
  ["learndle", { secret: "bake", bank: ["cake", "lake", "bake", "make"] }],
  ["learndle", { secret: "ılık", lang: "tr", bank: ["ılık", "ilik"] }],
  ["tiles", { secret: "diets" }],
  ["tiles", { secret: "straße", lang: "de", hard: true }],
];

const WITH_LATER_FIELDS: [GameName, GameSetup][] = [
  ["tiles", { secret: "diets", maxGuesses: 9 }],
  ["tiles", { secret: "größe", lang: "de", ownLetters: "äöü" }],
  ["hangman", { secret: "été", lang: "fr", ownLetters: "", maxWrongGuesses: 7 }],
];

test.each([...PUZZLES, ...WITH_LATER_FIELDS])("a code deals %s %j again, in either case", (game, setup) => {
  const code = codeOf(game, setup);
  expect(code).toMatch(/^[0-9A-Z]+$/);
  for (const typed of [code, code.toLowerCase(), ` ${code}\n`, code.replaceAll("0", "o").replaceAll("1", "l")]) {
    expect(parsePuzzleCode(typed)).toEqual({ game, setup, checksGuesses: false });
  }
});

test("codes that people already have keep their meaning", () => {
  expect(PUZZLES.map(([game, setup]) => codeOf(game, setup))).toMatchInlineSnapshot(`
    [
      "0M32W95FYBM8S",
      "93MFPS60N36824GD6BDJS11C6RRNYHKPXX0YYTSM",
      "NXW5GRCGSF4T50C1FS54XB0CCZ9WHQY7X",
      "RKT8FCJ1HGV33ZJ8KB043NZ6JM6JQ55T5KB50N838KSBGY1PHDHKX",
      "6SK8Y48",
      "QP2HH1R6PT5N32RKJ91P7Y27TCH6DX24J16J58X79W8CQZNNZSJZ9XQYHRSFS4M3Z8WFSXJGZ57K77RX1JS",
      "TF24JBCMQRZS",
      "5TNH2GPGSMJ23GH9N4M5VWMJM",
      "CDN0RHGVWZ181MM689ZPFC6KQJGS8",
      "G29HVJ46VQ2",
      "QWX3JJKD4W5M06ZPFR44GT3",
    ]
  `);
});

test("a code tells that Tiles had a dictionary, and does not grow with it", () => {
  const code = codeOf("tiles", { secret: "diets", dictionary: ["buddy", "float", "balsa"] });
  expect(parsePuzzleCode(code)).toEqual({ game: "tiles", setup: { secret: "diets" }, checksGuesses: true });
  expect(code.length).toBeLessThanOrEqual(11);
});

test.each([
  [HangmanGame.evil(["ally", "cool", "good"], { maxWrongGuesses: 4 }), "o", { secret: "cool", maxWrongGuesses: 4 }],
  [TilesGame.evil(["ally", "cool"], { hard: true }), "ally", { secret: "cool", hard: true }],
])("an evil game's code deals the word that it ended on", (game, move, setup) => {
  game.guess(move);
  expect(parsePuzzleCode(puzzleCode(game))?.setup).toEqual(setup);
});

test("the codes of words a letter apart share no run of symbols", () => {
  const [cake, lake] = [codeOf("tiles", { secret: "cake" }), codeOf("tiles", { secret: "lake" })];
  for (let at = 0; at + 3 <= cake.length; at++) expect(lake).not.toContain(cake.slice(at, at + 3));
});

test.each(PUZZLES.filter(([game]) => game === "learndle" || game === "tiles"))(
  "every slip in the code of %s %j is caught",
  (game, setup) => {
    const code = codeOf(game, setup);
    const slips = [...code].flatMap((symbol, at) => {
      const [before, after] = [code.slice(0, at), code.slice(at + 1)];
      return [
        before,
        before + after,
        before + symbol + symbol + after,
        before + after.slice(0, 1) + symbol + after.slice(1),
        ...Array.from("0123456789BCDFGHJKMNPQRSTVWXYZA", (other) => before + other + after),
      ];
    });
    expect(slips.filter((slip) => slip !== code && parsePuzzleCode(slip))).toEqual([]);
  },
);

test.each<[GameName, GameSetup]>([
  ["tiles", { secret: "abc" }],
  ["learndle", { secret: "bake", bank: ["bake", "baker"] }],
  ["hangman", { secret: "\u001b[2J" }],
  ["hangman", { secret: "word", lang: "not a tag" }],
])("a well-formed code for the unplayable %s %j is refused", (game, setup) => {
  const unchecked = { toJSON: () => ({ setup }), getSecret: () => setup.secret };
  expect(parsePuzzleCode(codeOfGame(unchecked, gameNamed(game)))).toBeUndefined();
  expect(() => puzzleCode({ game, setup })).toThrow(RangeError);
});

test("any word makes the round trip", () => {
  const word = fc.string({ unit: fc.constantFrom(..."abzéñßœыωא漢𐐨"), minLength: 1, maxLength: 64 });
  fc.assert(
    fc.property(word, fc.integer({ min: 1 }), (secret, maxWrongGuesses) => {
      const setup = { secret, maxWrongGuesses };
      expect(parsePuzzleCode(codeOf("hangman", setup))?.setup).toEqual(setup);
    }),
    { seed: 6 },
  );
});

test("other text is refused, whatever its length", () => {
  const symbols = fc.string({
    unit: fc.constantFrom(..."0123456789BCDFGHJKMNPQRSTVWXYZ"),
    maxLength: 200,
    size: "max",
  });
  fc.assert(
    fc.property(fc.oneof(symbols, fc.string({ unit: "binary" })), (text) => parsePuzzleCode(text) === undefined),
    { seed: 6, numRuns: 2000, examples: [[""], ["Z".repeat(8000)], ["Z".repeat(1_000_000)]] },
  );
});

describe("the code of a game of one's own", () => {
  const jotto = defineGame({ name: "jotto-2", title: "Jotto", feedback: "in-place" });
  const options = { games: [jotto] };
  const game = jotto.start({ secret: "crane" });
  game.guess("crane");
  const { code, codeWithResult } = shareOf(game, options);

  test("deals it with or without the name, and only where the game is given", () => {
    for (const each of [code, codeWithResult]) {
      expect(parsePuzzleCode(each, options)).toMatchObject({ game: "jotto-2", setup: { secret: "crane" } });
      expect([parsePuzzleCode(each), unknownGameOf(each, options)]).toEqual([undefined, undefined]);
    }
  });

  test("is told from a slip, and names its game if it can", () => {
    expect([unknownGameOf(codeWithResult), unknownGameOf(code)]).toEqual([{ name: "jotto-2" }, {}]);
    const others = [codeWithResult.slice(0, -1), `${code}B`, "", "hello", puzzleCode(new TilesGame("crane"))];
    expect(others.filter((text) => unknownGameOf(text))).toEqual([]);
  });

  test("is refused by a series of another game, which says whose it is", () => {
    const open = (more) => () => new Series({ game: "tiles", words: ["slate"], puzzle: codeWithResult, ...more });
    expect(open({})).toThrow('That code is for the game "jotto-2", which is not loaded here.');
    expect(open(options)).toThrow("That code is for Jotto.");
  });
});

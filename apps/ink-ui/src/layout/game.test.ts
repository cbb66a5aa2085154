import { Series } from "@wordgames/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { textOf } from "../drawing/drawing.ts";
import { lookFor } from "../look/look.ts";
import { Play } from "../state/play.ts";
import { fits } from "./arrangement.ts";
import { layOutGame } from "./game.ts";
import { roomFor } from "./sheet.ts";

const LONG_CLUE = "a clue that goes on and on ".repeat(18);
const FIVES = "crane slate moist bulky fjord waltz nymph vexed quick glyph dwarf jumbo blitz chomp gawky".split(" ");
const RHYMES = [..."bcdfghjklmnpqrstvwz"].map((letter) => `${letter}ight`);
const KANA = "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらり".match(/.{8}/g);
const letters = (text) => [...text];

const GAMES = {
  "a phrase of 64 letters with a long clue": [
    {
      game: "hangman",
      words: [{ word: "the quick brown fox jumps over the well-known lazy dog once more", clue: LONG_CLUE }],
    },
    ["/clue", "/hint", ...letters("etaoinsrhldcumfpgwybvkxjqz")],
  ],
  "a word of 64 letters": [{ game: "hangman", words: ["ab".repeat(32)] }, letters("aqwertyu")],
  "a phrase of short and long words": [
    { game: "guess", words: [`a ${"b".repeat(21)} c ${"d".repeat(21)} e ${"f".repeat(15)}`] },
    letters("azbcdef"),
  ],
  "64 wide letters": [{ game: "hangman", words: ["あい".repeat(32)], lang: "ja" }, letters("あかきくけこさし")],
  "every letter tried": [{ game: "guess", words: ["zzz"] }, letters("abcdefghijklmnopqrstuvwxyz")],
  "a large allowance": [{ game: "hangman", words: ["zzz"], maxWrongGuesses: 25 }, letters("abcdefghijklmnopqrstuvwxy")],
  "forty wide keys": [{ game: "hangman", words: KANA, lang: "ja" }, letters(KANA.join(""))],
  "eight wide tiles": [{ game: "tiles", words: KANA, lang: "ja", length: 8 }, KANA],
  "a Ukrainian keyboard": [{ game: "tiles", words: ["їжаки", "ґанок"], lang: "uk" }, ["слово", "їжаки", "ґанок"]],
  "evil Tiles with many rows": [{ game: "tiles", words: RHYMES, evil: true }, [...FIVES, ...RHYMES]],
  "fair Learndle": [{ game: "learndle", words: FIVES, fair: true, player: "ann" }, ["/hint", "abc", ...FIVES]],
  "lost Learndle": [
    { game: "learndle", words: [{ word: "number", clue: LONG_CLUE }], player: "ann" },
    ["/clue", "/quit"],
  ],
};

/** The game at its start and after each of its moves. */
function statesOf(name, ascii) {
  const [options, moves] = GAMES[name];
  const look = lookFor({ ascii }, {});
  const series = new Series({ ...options, seed: "a" });
  const play = new Play({ series, notes: [], look });
  const states = [{ scene: play.scene, keys: play.keys, look }];
  for (const move of moves) {
    if (series.getSnapshot().phase !== "playing") break;
    series.send(move);
    states.push({ scene: play.scene, keys: play.keys, look });
  }
  return states;
}

function layOut({ scene, keys, look }, window) {
  const { body, footer } = layOutGame(scene, keys, window, look);
  const text = [...body.bands.flat(2), ...footer].map(textOf).join("\n");
  expect(fits(body, roomFor(window, footer)), `${window.width}x${window.height}\n${text}`).toBe(true);
  return text;
}

describe.each(Object.keys(GAMES))("%s", (name) => {
  const [drawn, ascii] = [statesOf(name, false), statesOf(name, true)];

  test.each([
    [80, 24],
    [40, 12],
  ])("fits %ix%i from start to end", (width, height) => {
    const screens = drawn.map((state) => layOut(state, { width, height }));
    expect(screens.at(-1)).toContain(drawn.at(-1).scene.round.outcome.headline.slice(0, 8));
  });

  test("fits every larger window", () => {
    const window = fc.record({ width: fc.integer({ min: 40, max: 130 }), height: fc.integer({ min: 12, max: 40 }) });
    fc.assert(
      fc.property(fc.constantFrom(...drawn, ...ascii), window, (state, size) => void layOut(state, size)),
      { seed: 1, numRuns: 60 },
    );
  });
});

test("the whole bank is on the smallest screen", () => {
  const [first] = statesOf("fair Learndle", false);
  const screen = layOut(first, { width: 40, height: 12 });
  expect(first.scene.round.view.bank.length).toBeGreaterThanOrEqual(12);
  for (const word of first.scene.round.view.bank) expect(screen).toContain(word.toUpperCase());
});

test("what is cut is said to be, and what is not is not", () => {
  const [first, withClue] = statesOf("a phrase of 64 letters with a long clue", false);
  expect(layOut(withClue, { width: 40, height: 12 })).toMatch(/…[\s\S]*Tab more/);
  expect(layOut(first, { width: 80, height: 24 })).not.toContain("Tab more");
  expect(layOut(statesOf("evil Tiles with many rows", false).at(-2), { width: 80, height: 24 })).toMatch(/\d+ earlier/);
});

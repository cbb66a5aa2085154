import { expect, test } from "vitest";
import { play } from "./window.tsx";

const LONG_CLUE = "a clue that goes on and on ".repeat(18);
const FIVES = "crane slate moist bulky fjord waltz nymph vexed quick glyph dwarf jumbo blitz chomp gawky".split(" ");
const RHYMES = [..."bcdfghjklmnpqrstvwz"].map((letter) => `${letter}ight`);
const KANA = "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらり".match(/.{8}/g);
const HANZI = Array.from({ length: 2000 }, (_, at) => String.fromCodePoint(0x7e00 + at, 0x8600 + at));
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
  "thousands of keys": [{ game: "hangman", words: HANZI, lang: "zh" }, letters("的是不了在人有我")],
  "eight tiles": [{ game: "tiles", words: ["elephant"], length: 8 }, ["relevant", "/hint", "elephant"]],
  "eight wide tiles": [{ game: "tiles", words: KANA, lang: "ja", length: 8 }, KANA],
  "a Ukrainian keyboard": [{ game: "tiles", words: ["їжаки", "ґанок"], lang: "uk" }, ["слово", "їжаки", "ґанок"]],
  "evil Tiles with many rows": [{ game: "tiles", words: RHYMES, evil: true }, [...FIVES, ...RHYMES]],
  "fair Learndle": [{ game: "learndle", words: FIVES, fair: true, player: "ann" }, ["/hint", "abc", ...FIVES]],
  "a long phrase to spell": [
    { game: "spell", words: [{ word: "the quick brown fox jumps over the well-known lazy dog", clue: LONG_CLUE }] },
    ["the quik brown focks jumps over the well known lazy dogs", "x"],
  ],
  "lost Learndle": [
    { game: "learndle", words: [{ word: "number", clue: LONG_CLUE }], player: "ann" },
    ["/clue", "/quit"],
  ],
};

/** The least of each size of window, and some of odd shapes. */
const WINDOWS = [
  { columns: 40, rows: 12 },
  { columns: 40, rows: 12, ascii: true },
  { columns: 71, rows: 19 },
  { columns: 44, rows: 45 },
  { columns: 72, rows: 20 },
  { columns: 80, rows: 24 },
  { columns: 120, rows: 40 },
];

/** The game's screen at its start and after each of its moves. */
async function screensOf(name, window) {
  const [options, moves] = GAMES[name];
  const { series, screen } = play(options, window);
  const screens = [{ shown: await screen(), ...series.getSnapshot() }];
  for (const move of moves) {
    if (series.getSnapshot().phase !== "playing") break;
    series.send(move);
    screens.push({ shown: await screen(), ...series.getSnapshot() });
  }
  return screens;
}

for (const window of WINDOWS) {
  const tags = window === WINDOWS[0] ? [] : ["slow"];
  test.each(Object.keys(GAMES))(`%s fits ${JSON.stringify(window)} from start to end`, { tags }, async (name) => {
    for (const { shown, title, round } of await screensOf(name, window)) {
      const lines = shown.split("\n");
      // A body that overflowed would be drawn over the title or the keys.
      expect(lines[0], shown).toMatch(RegExp(`^ ${title}( +\\S.*)?$`));
      expect(lines.at(-1), shown).toMatch(/^ +(\S+ [a-z ]+ {2})*Tab more$/);
      if (window.columns >= 72 && window.rows >= 20) expect(lines[1], shown).toMatch(/^ ─+$/);
      if (round.outcome) expect(shown).toContain(round.outcome.headline.slice(0, 7));
    }
  });
}

test("the whole bank is on the smallest screen", async () => {
  const [{ shown, round }] = await screensOf("fair Learndle", WINDOWS[0]);
  expect(round.view.bank.length).toBeGreaterThanOrEqual(12);
  for (const word of round.view.bank) expect(shown).toContain(word.toUpperCase());
});

test("what is cut is said to be, and what is not is not", { tags: "slow" }, async () => {
  const [first, withClue] = await screensOf("a phrase of 64 letters with a long clue", WINDOWS[0]);
  expect(first.shown).not.toContain("…");
  expect(withClue.shown).toContain("…");
  expect((await screensOf("evil Tiles with many rows", {})).at(-2).shown).toMatch(/\d+ earlier/);
});

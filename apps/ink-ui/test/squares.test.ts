// Crossword and Word Search.
import { type GameJson, restoreGame } from "@wordgames/core";
import { squareName } from "@wordgames/core/board";
import { loadEveryLanguage } from "@wordgames/node";
import { describe, expect, test } from "vitest";
import { SHIELD_MS } from "../src/hooks/use-play.ts";
import { KEYS, menu, pasted, play } from "./window.tsx";

const SMALLEST = { columns: 40, rows: 12 };
const LONG_CLUE = "A playful river animal that floats on its back and cracks shellfish with a stone kept under its arm";
const ANIMALS = `badger beaver camel cheetah dolphin elephant falcon giraffe hedgehog heron kangaroo leopard lizard
  lobster moose octopus ostrich otter panther penguin rabbit salmon spider squirrel tortoise turkey walrus weasel zebra
  crocodile`.split(/\s+/);
const THIRTY = ANIMALS.map((word, at) => ({ word, clue: `${LONG_CLUE} ${at}` }));

/** By default, OTTER is 1 across, TOAD 2 down and RAT 3 down. */
function crossword(display?, setup = {}) {
  const whole = {
    secrets: ["otter", "toad", "rat"],
    places: "00a01d04d",
    clues: ["Floats", "Croaks", "Gnaws"],
    ...setup,
  };
  const game = play({ game: "crossword", words: THIRTY, puzzle: { setup: whole } }, display);
  const rows = () =>
    game.series
      .getSnapshot()
      .round.drawing.squares.map((row) => row.map((at) => (at ? (at.letter ?? "_") : " ")).join(""));
  return { ...game, rows };
}

/** CAT runs across from a1, and COW diagonally. */
function search(display?, setup = {}) {
  const whole = { secrets: ["cat", "cow"], letters: "catxyozxzywxxzyx", width: 4, ...setup };
  return play({ game: "search", words: THIRTY, puzzle: { setup: whole } }, display);
}

const unwrapped = (shown) => shown.replace(/\s+/g, " ");

describe("a crossword", () => {
  test("is typed all at once, and the letters that follow its end do not close the result", async () => {
    const { type, wait, parting } = crossword();
    const end = await type("otter\ttoad\tratn", "You got all 3 words!");
    expect(end).toMatch(/✓ otter[\s\S]*✓ toad[\s\S]*✓ rat/);
    expect(parting()).toEqual(["Crossword: You got all 3 words!", "Found: otter, toad, rat."]);
    await wait(SHIELD_MS);
    expect(await type("y", "0 of 30 words filled in")).toContain("►");
  });

  test.each([
    ["Tab", "\t", "2 down Croaks (4)"],
    ["Shift+Tab", KEYS.shiftTab, "3 down Gnaws (3)"],
    ["Space", `${KEYS.right} `, "2 down Croaks (4)"],
    ["an arrow", KEYS.right.repeat(4) + KEYS.down, "3 down Gnaws (3)"],
    ["Enter", `\ttoad${KEYS.shiftTab}\r`, "3 down Gnaws (3)"],
  ])("%s leads to another clue", async (_, keys, clue) => {
    expect(await crossword().type(keys)).toContain(clue);
  });

  test.each([
    ["Backspace", "ott\x7f\x7f", "o____"],
    ["Delete", `ott${KEYS.delete}${KEYS.left.repeat(2)}${KEYS.delete}`, "o_t__"],
    ["a paste", pasted(" Ot-ter\n"), "otter"],
    ["a paste that is too long", `o${pasted("otter")}`, "o____"],
    ["signs and digits", "o-1't", "ot___"],
    ["a dead key", "o~nt", "oñt__"],
    ["a combining accent", ["o", "e", "\u0301", "t"], "oét__"],
  ])("%s", async (_, keys, row) => {
    const { type, rows } = crossword();
    for (const each of [keys].flat()) await type(each);
    expect(rows()[0]).toBe(row);
  });

  test("a pasted word may spell its letters out", async () => {
    const { type, rows } = crossword(
      {},
      { secrets: ["maß", "mut"], places: "00a00d", lang: "de", clues: ["Size", "Nerve"] },
    );
    await type(pasted("Mass"));
    expect(rows()[0]).toBe("maß");
  });

  test("a warning about a paste goes when the cursor moves", async () => {
    const { type } = crossword();
    await type(`o${pasted("tters")}`, "1 letter too many");
    expect(await type(KEYS.right)).not.toContain("too many");
  });

  test("the space in a phrase does not turn the cursor", async () => {
    const { type, rows } = crossword({}, { secrets: ["red fox", "fig"], places: "00a03d", clues: ["Sly", "Sweet"] });
    for (const key of "red fox") await type(key);
    expect(rows()[0]).toBe("redfox");
  });

  test("Korean syllables are built from their keys, in squares that line up", async () => {
    const { type, rows } = crossword(
      {},
      { secrets: ["하나", "나비"], places: "00a01d", clues: ["1", "2"], lang: "ko" },
    );
    expect(await type("ㅎㅏㄴㅏ")).toMatch(/┌1───┬2───┐[\s\S]*│ 하 │►나 │/);
    expect(rows()[0]).toBe("하나");
  });

  test("checks and reveals have signs, and the result tells each word's verdict", async () => {
    const { type } = crossword({ ascii: true });
    expect(await type("ox=")).toMatch(/\| O\.\| X!\|> {2}\|/);
    expect(await type("!")).toMatch(/\| X!\| T\*\|> {2}\|/);
    expect(await type("*")).toMatch(/\| O\.\| T\*\| T\*\|>E\*\| R\*\|/);
    expect(await type(`${KEYS.shiftTab}rat${KEYS.shiftTab}toax+`)).toContain("1 letter is wrong in 2 down.");
    const end = await type("/quit\r", "You gave up");
    expect(end).toMatch(/\? otter[\s\S]*\* toad/);
    expect(end).toMatch(/^[ -~\n]*$/);
    expect(await type(KEYS.right + KEYS.down)).toContain("2 down Croaks");
  });

  test("in the tightest form too a sign follows its letter, and the cursor shows without hiding a wrong one", async () => {
    const long = { secrets: ["onion", "observationally"], places: "00a00d", clues: ["Bulb", "By eye"] };
    const wide = {
      secrets: [...long.secrets, "yesterdays"],
      places: `${long.places}e0a`,
      clues: [...long.clues, "Past"],
    };
    const { type } = crossword(SMALLEST, wide);
    expect(await type("onixn=")).toContain(" O·N·I·X!N◄");
    expect(await type(KEYS.left)).toContain(" O·N·I►X!N·");
    expect(await type(KEYS.left.repeat(3))).toContain("►O·N·I·X!N·");
  });

  test("a gap that is walled in does not look like an empty square", async () => {
    const ring = { secrets: ["cat", "cow", "wed", "tad"], places: "00a00d20a02d", clues: [..."1234"] };
    expect(await crossword({}, ring).screen()).toContain("│   │░░░│   │");
  });

  test("the help tells its keys, and no typed moves", async () => {
    const help = await crossword().type("?");
    expect(help).toMatch(/Shift\+Tab[\s\S]*= +Check word[\s\S]*\/quit/);
    expect(help).not.toContain("1a");
  });

  test("words that were left out are named in the smallest window", async () => {
    const words = ["otter", "toad", "mmm"].map((word) => ({ word, clue: "A clue" }));
    expect(unwrapped(await play({ game: "crossword", words }, SMALLEST).screen())).toContain("in the grid: mmm.");
  });

  test("a screen reader hears what is at the cursor, and the other clues only when it asks", async () => {
    const { screen, type } = crossword({ screenReader: true });
    const opening = await screen();
    expect(opening).toContain("1 across: Floats (5)");
    expect(opening).not.toMatch(/Croaks|1a/);
    expect(await type("x")).toBe("1 across: x, blank, blank, blank, blank.\nLetter 2 of 5: blank.\n");
    expect(await type("=")).toMatch(/1 letter is wrong[\s\S]*x wrong, blank/);
    expect(await type("\t")).toMatch(/^2 down: Croaks \(4\)\n/);
    expect(await type("#")).toContain("Gnaws");
    expect(await type("/quit\r")).toContain("Missed: otter, toad, rat.");
  });
});

describe("a word search", () => {
  const DIAGONAL = (KEYS.right + KEYS.down).repeat(2);

  test("is won by marking the ends of each word, from either end", async () => {
    const { type } = search();
    expect(await type(`\r${DIAGONAL}`)).toMatch(/a1-c3 COW[\s\S]*C\+[\s\S]*O\+[\s\S]*►W/);
    expect(await type("\r")).toContain("✓ cow");
    expect(await type(`${KEYS.up.repeat(5)} ${KEYS.left.repeat(2)} `)).toContain("You got all 2 words!");
  });

  test("Esc cancels a selection before it leaves the game", async () => {
    const { type, series } = search();
    await type(`\r${KEYS.right}`, "a1-b1");
    expect(await type(KEYS.escape)).not.toContain("a1-b1");
    expect(series.getSnapshot().phase).toBe("playing");
  });

  test("a miss is told, and a word can be typed with its square", async () => {
    const { type } = search();
    expect(await type(`\r${KEYS.right}\r`)).toContain('"ca" is not one of the words.');
    for (const key of "cat a1") await type(key);
    expect(await type("\r")).toContain("✓ cat");
  });

  test("a hint takes the cursor to its square, and leaves a sign there", async () => {
    const { type } = search();
    expect(await type(`${DIAGONAL}!`)).toMatch(/►C[\s\S]*\? cat a1/);
    expect(await type(KEYS.down)).toContain("C?");
  });

  test("after giving up, only the words are left in the grid", async () => {
    const end = await search().type("cat a1\r/quit\r", "You gave up");
    expect(end).toMatch(/2 +· +O +· +·/);
    expect(end).toMatch(/✓ cat[\s\S]*\* cow/);
  });

  test("with clues only, no word is shown, and the list can be paged to its end", async () => {
    const { screen, type, series } = play({ game: "search", words: THIRTY, cluesOnly: true });
    expect(await screen()).not.toMatch(RegExp(ANIMALS.join("|")));
    const [last] = series
      .getSnapshot()
      .round.drawing.entries.at(-1)
      .clue.match(/arm \d+\b/);
    expect(await screen()).not.toContain(last);
    expect(await type(KEYS.pageDown.repeat(12))).toContain(last);
  });

  test("thirty words and their whole grid are on a screen of 80 by 24", async () => {
    const { type, series } = play({ game: "search", words: THIRTY });
    const shown = await type(KEYS.down.repeat(30));
    for (const word of ANIMALS) expect(shown).toContain(word);
    for (const row of series.getSnapshot().round.drawing.grid)
      expect(shown.replace("►", " ")).toContain(row.join(" ").toUpperCase());
  });

  test("the smallest window scrolls to the far corner, and lists words that are still to find", async () => {
    const { type, series } = play({ game: "search", words: THIRTY }, SMALLEST);
    const { grid } = series.getSnapshot().round.drawing;
    const shown = await type((KEYS.right + KEYS.down).repeat(20));
    expect(shown).toMatch(RegExp(`${grid.length} .*►${grid.at(-1).at(-1).toUpperCase()}\\n`));
    expect(shown).toMatch(/↑[\s\S]*‹[\s\S]*badger.*\n.*\n.*PgDn\n +\? rules/);
    await type("!");
    const { hint } = series.getSnapshot().round.drawing.entries[0];
    await type(`badger ${squareName(hint)}\r`);
    expect(await type("!")).not.toContain("badger");
  });

  test("a screen reader hears a row when it comes to it, and then one square at a time", async () => {
    const { screen, type } = search({ screenReader: true });
    expect(await screen()).toContain("To find: cat; cow.\nRow 1: c, a, t, x.\na1: c.");
    expect(await type(KEYS.right)).toBe("b1: a.\n");
    expect(await type(KEYS.down)).toBe("Row 2: y, o, z, x.\nb2: o.\n");
    await type(`${KEYS.up}${KEYS.left}\r${KEYS.right}`);
    expect(await type(KEYS.right)).toBe("c1: t.\nChosen: c, a, t.\n");
    expect(await type("\r")).toMatch(/You found "cat"[\s\S]*c1: t, found\.\n$/);
  });
});

describe.each([
  SMALLEST,
  { columns: 71, rows: 19, ascii: true },
  { columns: 44, rows: 45 },
  { columns: 72, rows: 20, uiLang: "fr" },
  { columns: 80, rows: 24, uiLang: "es" },
  { columns: 120, rows: 40, uiLang: "de" },
])("thirty long clues in %j", (window) => {
  const tags = window === SMALLEST ? [] : ["slow"];

  test("the crossword's cursor and its whole clue are always in view", { tags }, async () => {
    await loadEveryLanguage();
    const { series, type } = play({ game: "crossword", words: THIRTY }, window);
    const { entries } = series.getSnapshot().round.drawing;
    for (const { label, clue, lengths } of [...entries.slice(1), entries[0]]) {
      const shown = await type("\t");
      const lines = shown.split("\n");
      const left = lines.find((line) => line.includes(`${label} `)).indexOf(label);
      expect(unwrapped(lines.map((line) => line.slice(left)).join(" "))).toContain(`${label} ${clue} (${lengths})`);
      expect(shown).toMatch(/[►▼>v][□_ ]/);
      expect(lines[0]).toMatch(/^ Crossword +0\D+30[a-z ]*$/);
    }
  });

  test.each(["crossword", "search"])("the end of %s leaves the title and the keys clear", { tags }, async (game) => {
    await loadEveryLanguage();
    const { type } = play({ game, words: THIRTY }, window);
    const lines = (await type("/quit\r", "You gave up")).split("\n");
    expect(lines[0]).toMatch(/^ (Crossword|Word Search)$/);
    expect(lines.find((line) => line.includes("play again"))).toMatch(/^ +y play again {2}n stop/);
  });
});

test("a crossword takes another form when the window changes, and keeps its cursor", async () => {
  const { type, resize } = crossword();
  expect(await type("ot")).toContain("│ O │ T │►  │");
  expect(await resize(SMALLEST)).toContain("O T►□ □ □");
});

test("a friend's message with thirty clues can be pasted, and the results are compared", async () => {
  const words = THIRTY.map(({ word }, at) => ({
    word,
    clue: ANIMALS.filter((_, other) => other % (at + 2) === 0 && other !== at).join(" "),
  }));
  const friend = play({ game: "search", words, cluesOnly: true });
  await friend.type("!");
  const [{ hint, clue }] = friend.series.getSnapshot().round.drawing.entries;
  const { word } = words.find((each) => clue.startsWith(`${each.clue} (`));
  await friend.type(`${word} ${squareName(hint)}\r/quit\rs`);
  const message = friend.parting().join("\n");
  const { codeWithResult, code } = friend.series.getSnapshot().round.outcome.share;
  expect(message.length).toBeGreaterThan(1000);
  const { more, type } = menu();
  await more("Puzzle code");
  await type(`${pasted(message.replace(code, codeWithResult))}\r`, "0 of 30 words found");
  const end = await type("/quit\r", "You gave up");
  expect(end).toMatch(/0 of 30 words.*1 of 30 words/);
  expect(end).not.toContain("badger");
});

describe("with another window on the same grid", () => {
  function shared(game: string, setup: object) {
    let saved: GameJson<string>;
    const keeper = {
      now: () => new Date(),
      save(record) {
        saved = record.game;
      },
      progressOf: () => saved,
    };
    const window = play({ game, words: THIRTY, puzzle: { setup }, keeper, player: "Ann" });
    function elsewhere(...moves: string[]) {
      const other = restoreGame(saved);
      for (const move of moves) other.guess(move);
      saved = other.toJSON();
    }
    return { ...window, elsewhere };
  }
  const SMALL = { secrets: ["otter", "toad", "rat"], places: "00a01d04d", clues: ["Floats", "Croaks", "Gnaws"] };

  test("a crossword keeps the next letter, where the cursor was shown", async () => {
    const { screen, type, elsewhere } = shared("crossword", SMALL);
    await screen();
    elsewhere("1a xxxxx");
    await type("ot");
    elsewhere("3d rat");
    expect(await type("te")).toMatch(/ O │ T │ T │ E │►R [\s\S]*│ A │/);
  });

  test("a letter does not answer the end screen of a crossword that was finished there", async () => {
    const { screen, type, elsewhere } = shared("crossword", SMALL);
    await screen();
    elsewhere("1a otter", "2d toad", "3d rat");
    expect(await type("yy")).toContain("You got all 3 words!");
  });

  test("a word search keeps the word that is being marked", async () => {
    const { type, elsewhere } = shared("search", { secrets: ["cat", "cow"], letters: "catxyozxzywxxzyx", width: 4 });
    await type(`\r${KEYS.right.repeat(2)}`);
    elsewhere("a1-c3");
    expect(await type("\r")).toContain("You got all 2 words!");
  });
});

import { describe, expect, test } from "vitest";
import { dailyPuzzle } from "../daily/daily-puzzle.ts";
import { englishPack } from "../en/pack.ts";
import { squareName } from "../engine/square-boards.ts";
import { gameNamed } from "../games/catalogue.ts";
import { packOptions } from "../packs/pack-options.ts";
import { practiceCards } from "../practice/cards.ts";
import { parsePuzzleCode } from "../sharing/puzzle-code.ts";
import { verdictsOf } from "../sharing/shared-result.ts";
import { statistics } from "../statistics/statistics.ts";
import { Series } from "./series.ts";

const WORDS = [
  { word: "Otter", clue: "It swims on its back" },
  { word: "heron", clue: "A “tall” grey bird" },
  { word: "stoat", clue: "White in winter" },
  { word: "sea horse", clue: "A fish that stands up" },
];
const textsOf = ({ messages }) => messages.map(({ text }) => text);

function open(game, options = {}, day = "2027-03-01") {
  const records = new Map();
  const keeper = { now: () => new Date(`${day}T12:00`), save: (record) => void records.set(record.id, record) };
  const series = new Series({ game: gameNamed(game), words: WORDS, seed: 1, keeper, ...options });
  return { series, record: () => [...records.values()].at(-1) };
}

/** The lines that solve the game in play, which a copy of it gives away. */
function solution({ record }) {
  const { game, setup } = record().game;
  const { entries } = gameNamed(game).start(setup).giveUp();
  return entries.map(({ id, word, squares }) => (id ? `${id} ${word}` : `${word} ${squareName(squares[0])}`));
}

describe.each(["crossword", "search"])("%s", (game) => {
  test("a short list is one game, with a result for each word", () => {
    const opened = open(game);
    opened.series.send("/hint");
    const { outcome } = solution(opened)
      .map((line) => opened.series.send(line))
      .at(-1).round;
    expect([outcome.headline, outcome.share.plain[0].split(": ")[1]]).toEqual([
      "You got all 4 words!",
      "4 of 4 words, with help",
    ]);
    expect(outcome.share.grid.flat().toSorted()).toEqual(["elsewhere", "right", "right", "right"]);
    expect(opened.record().result.words).toContainEqual(expect.objectContaining({ word: "otter", written: "Otter" }));
    const { histogram } = statistics([opened.record()]).games[game];
    expect(histogram.filter(({ count }) => count > 0)).toEqual([{ label: "1", count: 1 }]);
  });

  test("a long list gives ten words at a time, and new ones in the next game", () => {
    const { series, record } = open(game, packOptions(englishPack));
    const first = record().game.setup.secrets;
    for (const line of ["/quit", "y"]) series.send(line);
    expect(new Set([...first, ...record().game.setup.secrets]).size).toBe(20);
  });

  test("a game goes on from its record, and from the series' JSON, though the list has changed", () => {
    const opened = open(game);
    const { view } = opened.series.send(solution(opened)[0]).round;
    const others = { game: gameNamed(game), words: [{ word: "newt", clue: "Lives in a pond" }] };
    expect(new Series({ ...others, resume: opened.record() }).getSnapshot().round.view).toEqual(view);
    expect(Series.restore(JSON.stringify(opened.series), others).getSnapshot().round.view).toEqual(view);
  });

  const byClues = game === "search" ? { cluesOnly: true, directions: "hard" } : {};

  test("a code gives a friend the same grid, the list's clues and the sender's result", () => {
    const opened = open(game, byClues);
    const { view } = opened.series.getSnapshot().round;
    opened.series.send(solution(opened)[0]);
    const { codeWithResult } = opened.series.send("/quit").round.outcome.share;
    expect(open(game, { words: ["newt"], puzzle: codeWithResult }).series.getSnapshot().round.view).toEqual(view);
    expect(verdictsOf(parsePuzzleCode(codeWithResult).sender)).toEqual(["1 of 4 words"]);
  });

  test("a code leaves out the clues that are bundled definitions", () => {
    const { series } = open(game, { ...packOptions(englishPack), ...byClues });
    const { view } = series.getSnapshot().round;
    const { code } = series.send("/quit").round.outcome.share;
    expect(code.length).toBeLessThan(300);
    expect(open(game, { ...packOptions(englishPack), puzzle: code }).series.getSnapshot().round.view).toEqual(view);
  });

  test("thirty words with the longest clues still fit in a code", () => {
    const clue = [...Array(500).keys()].map((at) => String.fromCodePoint(0x4e00 + at)).join("");
    const words = englishPack
      .answers("normal")
      .filter(({ length }) => length > 9)
      .slice(0, 30)
      .map((word) => ({ word, clue }));
    const { codeWithResult } = open(game, { words, ...byClues }).series.send("/quit").round.outcome.share;
    expect(parsePuzzleCode(codeWithResult).setup.clues).toHaveLength(30);
  });
});

test("a crossword names each word that it leaves out, and why", () => {
  const words = [...WORDS, "Newt", { word: "a", clue: "One" }, { word: "Jiffy", clue: "A moment" }];
  expect(textsOf(open("crossword", { words }).series.getSnapshot())).toEqual([
    "Left out, with no clue: Newt.",
    '"a" is left out, because a word in a grid needs 2 to 26 letters.',
    "Left out, with no place in the grid: Jiffy.",
  ]);
});

test("a list that makes only a huge grid is played in part", () => {
  const letter = (at: number) => String.fromCodePoint(0x4e00 + at);
  const chain = [...Array(30).keys()].map((at) => letter(at) + letter(100 + at).repeat(20) + letter(at + 1));
  const { round, messages } = open("crossword", { words: chain, define: () => "A link" }).series.getSnapshot();
  expect(round.drawing.entries.length).toBeGreaterThan(1);
  expect(round.drawing.entries.length + messages[0].text.split(": ")[1].split(", ").length).toBe(30);
});

test("a definition stands in for a clue, and a list with neither is refused", () => {
  const words = ["otter", "heron"];
  const { round } = open("crossword", { words, define: (word) => `${word.length} letters` }).series.getSnapshot();
  expect(round.drawing.entries.map(({ clue }) => clue)).toEqual(["5 letters", "5 letters"]);
  expect(() => open("crossword", { words })).toThrow('"otter" does not, because it has no clue');
  expect(() => open("search", { words, cluesOnly: true })).toThrow("it has no clue");
  expect(open("search", { words }).record().game.setup.secrets).toEqual(["heron", "otter"]);
});

test("a puzzle whose clues are definitions is refused by a series that has none", () => {
  const puzzle = dailyPuzzle("crossword", "2027-01-02");
  expect(() => open("crossword", { puzzle })).toThrow("Give the option define");
  expect(open("crossword", { puzzle, ...packOptions(englishPack) }).record().game.setup.clues).toHaveLength(8);
});

test("a person who chooses the word can give its clue", () => {
  const { series } = open("crossword", { twoPlayers: true });
  expect(series.send("Hot dog: A hot-dog is lunch").round.drawing.entries).toMatchObject([
    { clue: "A ____ is lunch", lengths: "3,3" },
  ]);
});

test("an example sentence that is the clue has its word blanked, whatever its ending", () => {
  const sentence = "She carried the box.";
  const { round } = open("crossword", { words: [{ word: "carry", clue: sentence, sentence }] }).series.getSnapshot();
  expect(round.drawing.entries[0].clue).toBe("She ____ied the box.");
});

test("a game's own commands are taken during play, and are in its help", () => {
  const { series } = open("crossword");
  const [{ id }] = series.getSnapshot().round.drawing.entries;
  expect(textsOf(series.send(`/reveal ${id}`))[0]).toMatch(/^Letter 1 of/);
  expect(series.send("/help").page.table.map(([command]) => command)).toEqual(
    expect.arrayContaining(["/check", "/reveal"]),
  );
  expect(series.send("/nothing").error.message).toContain("/check, /reveal");
  expect(series.send("/clue").error.code).toBe("unknown-command");
  series.send("/quit");
  expect(series.send("/check").error.code).toBe("unknown-command");
});

test("a crossword takes a missed word further in practice, and a word search does not", () => {
  const missed = open("spell", { words: ["otter"] });
  missed.series.send("/quit");
  const timesFound = (game) => {
    const opened = open(game, {}, "2027-03-02");
    for (const line of solution(opened)) opened.series.send(line);
    return practiceCards([missed.record(), opened.record()], { today: "2027-03-02" })[0].timesFound;
  };
  expect([timesFound("crossword"), timesFound("search")]).toEqual([1, 0]);
});

test("directions are checked, and hold for the games after a shared one", () => {
  expect(() => open("search", { directions: "up" })).toThrow("easy, normal, hard");
  expect(() => open("crossword", { directions: "easy" })).toThrow("no option directions");
  const { code } = open("search", { directions: "easy" }).series.send("/quit").round.outcome.share;
  const { series } = open("search", { puzzle: code });
  series.send("/quit");
  expect(series.send("y").round.view.directions).toBe("easy");
});

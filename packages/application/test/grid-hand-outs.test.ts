// A crossword or a word search as a hand-out, from the teacher's list to her report.
import { restoreGame } from "@wordgames/core";
import { type Assignment, readResultCodes, resultCode } from "@wordgames/core/classroom";
import { classReport } from "@wordgames/core/report";
import { describe, expect, test } from "vitest";
import { definitionsOf } from "../src/classroom/definitions.ts";
import { lackingClues, misfitsOf, wordsApart } from "../src/classroom/grid-fit.ts";
import { asHandOut } from "../src/classroom/hand-out.ts";
import { codeToHandIn, type OwnCode, readOwnCode, takeOwnCode } from "../src/classroom/pupil/code.ts";
import { gamesOnDevice, type PupilList } from "../src/classroom/pupil/pupil.ts";
import { isRoundOver, openRound } from "../src/classroom/pupil/round.ts";
import { standingOf } from "../src/classroom/pupil/standing.ts";
import { handOutOf as handOutOfList } from "../src/classroom/shelf/assignment.ts";
import { reopen } from "../src/classroom/shelf/reopen.ts";
import { checkList, withClues } from "../src/classroom/shelf/rows.ts";
import { addList, shelfOf } from "../src/classroom/shelf/shelf.ts";
import { pupilPage, termReport } from "../src/results/reports.ts";
import { savedYear } from "../src/results/saved.ts";
import { memoryBinder } from "./class.ts";
import { newApp } from "./device.ts";
import { answersOf, playGrid, send, WEEK } from "./grid-support.ts";
import { handOutOf, manyWords, PETS, type Pupil } from "./pupil-support.ts";
import { NOW } from "./support.ts";

let time = NOW.getTime();

function pupilAt(list: PupilList, player = "Ann", device = newApp({ now: () => new Date(++time) })): Pupil {
  const app = { ...device, player };
  return { app, list, games: gamesOnDevice(app, list) };
}

const crossword = (words = WEEK) => handOutOf({ game: "crossword", words });
const search = (rules: Partial<Assignment> = {}) => handOutOf({ game: "search", words: WEEK, ...rules });
const standing = async ({ app, list, games }: Pupil) => standingOf(app, list, await games.finished());
const open = ({ app, list, games }: Pupil) => openRound(app, list, games, "come-back");
const codeOf = async ({ app, list }: Pupil) => (await codeToHandIn(app, list)).code;
const recordsIn = (code: string) => readResultCodes(code).results[0].records;
const LONERS = [...WEEK.slice(1, 4), { word: "ivy", clue: "climbs" }];

describe("the teacher's list", () => {
  test("a hand-out with no grid keeps the id that it has always had", () => {
    expect(asHandOut({ game: "spell", words: PETS, strict: true }, "week 1").handOut).toBe("gosfgi1qfrg6");
  });

  test("a word search's rules make another test, and come back with its link", async () => {
    const ids = [{}, { directions: "normal" }, { directions: "hard" }, { cluesOnly: true }] as const;
    expect(new Set(ids.map((rules) => search(rules).id)).size).toBe(3);
    const [binder, { assignment }] = [memoryBinder(), search({ directions: "easy", cluesOnly: true })];
    await reopen(binder, assignment, "en", NOW);
    const [list] = shelfOf(binder);
    const { handOut } = assignment;
    expect(handOutOfList(list, checkList(list, "en"))).toMatchObject({ directions: "easy", cluesOnly: true, handOut });
    const asSpell = handOutOfList({ ...list, game: "spell" }, checkList(list, "en"));
    expect([asSpell.directions, asSpell.cluesOnly]).toEqual([undefined, undefined]);
  });

  test("a list that was saved without those rules has the usual ones", () => {
    const entries = new Map([["list:a", JSON.stringify({ game: "tiles", rows: [] })]]);
    expect(shelfOf({ entries })).toMatchObject([{ game: "tiles", directions: "normal", cluesOnly: false }]);
  });

  test("she is told what has no clue, what is too long and what does not join", () => {
    const long = "pneumonoultramicroscopicsilicosis";
    const assignment = { game: "crossword", words: [...LONERS, { word: "Vole" }, { word: long }] };
    expect(lackingClues(assignment)).toEqual([{ word: "Vole" }]);
    expect(lackingClues({ ...assignment, game: "search" })).toEqual([]);
    expect(misfitsOf(newApp(), assignment)).toEqual([{ word: long, reason: expect.stringContaining("26 letters") }]);
    expect(wordsApart(assignment)).toEqual(["ivy"]);
  });

  test("definitions fill only the clues that are missing", async () => {
    const binder = memoryBinder();
    await addList(binder, { rows: [{ word: "House" }, { word: "river", clue: "mine" }, { word: "zzyzx" }] }, NOW);
    const [list] = shelfOf(binder);
    const rows = withClues(list.rows, await definitionsOf(newApp(), checkList(list, "en").entries, "en"));
    expect(rows.map(({ clue }) => clue)).toEqual([expect.stringMatching(/\w+ \w+/), "mine", ""]);
  });
});

describe("the test", () => {
  test("is one grid, different for each pupil, and its mark is the words found with no help", async () => {
    const [ann, bo] = [pupilAt(crossword()), pupilAt(crossword(), "Bo")];
    const round = await playGrid(ann, { helped: ["otter"], wrong: { february: "febuarry" } });
    expect([round.kind, round.size, isRoundOver(round.series.getSnapshot())]).toEqual(["test", 15, true]);
    const { mark, untested, due } = await standing(ann);
    expect(untested).toEqual([]);
    expect(due).toEqual(expect.arrayContaining(["february", "otter"]));
    expect(mark).toBe(15 - due.length);
    await open(bo);
    expect((await bo.games.latest()).game.setup).not.toMatchObject({
      places: (await ann.games.latest()).game.setup.places,
    });
  });

  test("of a long list is grids of even size, which ask each word once", async () => {
    const pupil = pupilAt(search({ words: manyWords(61).map((word) => ({ word })) }));
    const rounds = [await playGrid(pupil), await playGrid(pupil), await playGrid(pupil)];
    expect(rounds.map(({ kind, size }) => `${kind} ${size}`)).toEqual([
      "test 21",
      "rest-of-test 20",
      "rest-of-test 20",
    ]);
    expect(await standing(pupil)).toMatchObject({ mark: 61, untested: [] });
  });

  test("asks a word that does not join in a further grid, without giving it away", async () => {
    const pupil = pupilAt(crossword([...LONERS.slice(0, 3), { word: "Ivy", clue: "climbs" }]));
    expect(JSON.stringify((await open(pupil)).series.getSnapshot())).not.toMatch(/ivy/i);
    await playGrid(pupil);
    expect(await standing(pupil)).toMatchObject({ mark: 3, untested: ["ivy"] });
    const { series } = await openRound(pupil.app, pupil.list, pupil.games, "go-on");
    expect(series.getSnapshot().round.clue).toBeUndefined();
    expect(await playGrid(pupil, { wrong: { ivy: "ivi" } })).toMatchObject({ kind: "rest-of-test", size: 1 });
    const [hardest] = classReport(recordsIn(await codeOf(pupil))).words;
    expect(hardest).toMatchObject({ written: "Ivy", missed: 1, misspellings: [{ text: "ivi" }] });
  });

  test("goes on half filled on another day, with a corrected clue", async () => {
    const pupil = pupilAt(crossword());
    const { series } = await open(pupil);
    await send(series, (await answersOf(pupil)).get("otter"));
    time += 86_400_000;
    const corrected = crossword(WEEK.map((entry) => (entry.word === "heron" ? { ...entry, clue: "wades" } : entry)));
    const { drawing } = (await open(pupilAt(corrected, "Ann", pupil.app))).series.getSnapshot().round;
    expect(drawing.squares).toEqual(series.getSnapshot().round.drawing.squares);
    expect(drawing.entries.filter(({ isFull }) => isFull)).toHaveLength(1);
    expect(drawing.entries.map(({ clue }) => clue)).toContain("wades");
  });
});

describe("practice", () => {
  test("of a crossword is a grid of the words that are due, and leaves the mark alone", async () => {
    const pupil = pupilAt(crossword());
    await playGrid(pupil, { helped: ["otter", "heron"] });
    const { kind, size, series } = await playGrid(pupil);
    expect([kind, size]).toEqual(["practice", 2]);
    expect(series.getSnapshot().round.outcome.lines.join()).toMatch(/otter/);
    expect(await standing(pupil)).toMatchObject({ mark: 13, due: [], nextDue: expect.stringContaining("tomorrow") });
  });

  test("of a word search has nothing due, and says nothing of learning", async () => {
    const pupil = pupilAt(search());
    await playGrid(pupil, { left: ["otter"] });
    expect(await standing(pupil)).toEqual({ mark: 14, untested: [], due: [] });
    const page = async () => pupilPage(savedYear(await pupil.app.store.finished(), "en"), "Ann", "2100-01-01");
    expect((await page()).stillMissed).toEqual([{ word: "otter", typed: [] }]);
    const { kind, size, series } = await playGrid(pupil, { wish: "more" });
    expect([kind, size, series.getSnapshot().round.outcome.lines]).toEqual(["practice", 15, []]);
    expect(await standing(pupil)).toEqual({ mark: 14, untested: [], due: [] });
    expect(await page()).toMatchObject({ stillMissed: [], rightSince: [], total: { right: 14, words: 15 } });
  });
});

describe("the result code", () => {
  test.each([
    ["crossword", crossword(), 350],
    ["search", search(), 430],
  ])("of a %s has each word's result and capitals, and is short", async (_, list, longest) => {
    const pupil = pupilAt(list);
    await playGrid(pupil, { left: ["february"] });
    const { code, words } = await codeToHandIn(pupil.app, list);
    expect(words).toBe(15);
    expect(code.length).toBeLessThan(longest);
    const [there, here] = [classReport(recordsIn(code)), classReport(await pupil.games.finished())];
    expect(there.players).toEqual(here.players);
    expect(there.words[0]).toMatchObject({ written: "February", missed: 1 });
  });

  test("is the same after a second computer, whatever was typed in the grid", async () => {
    const [list, pupil] = [crossword(), pupilAt(crossword())];
    const { series } = await open(pupil);
    const { entries } = series.getSnapshot().round.drawing;
    for (let move = 0; move < 200; move++) {
      const { id, squares } = entries[(move * 7) % entries.length];
      const square = `${id}:${(move % squares.length) + 1}`;
      await send(
        series,
        move % 23 ? `${square} ${"eéa_t"[move % 5]}` : move % 2 ? `/check ${id}` : `/reveal ${square}`,
      );
    }
    await playGrid(pupil, { left: ["february"] });
    const [code, elsewhere] = [await codeOf(pupil), pupilAt(list)];
    expect(classReport(recordsIn(code)).words).toEqual(classReport(await pupil.games.finished()).words);
    await takeOwnCode(elsewhere.app, list, readOwnCode(list, code) as OwnCode);
    expect(await standing(elsewhere)).toEqual(await standing(pupil));
    expect(await codeOf(elsewhere)).toBe(code);
    expect(readOwnCode(search(), code)).toBe("other-list");
  });

  test("overtakes a half-filled grid that was finished elsewhere", async () => {
    const [home, school] = [pupilAt(crossword()), pupilAt(crossword())];
    await send((await open(home)).series, (await answersOf(home)).get("otter"));
    await playGrid(school);
    await takeOwnCode(home.app, home.list, readOwnCode(home.list, await codeOf(school)) as OwnCode);
    expect(await open(home)).toBeUndefined();
  });

  test("holds phrases and accents", async () => {
    const words = ["pomme de terre", "Élève", "cœur", "arc-en-ciel"].map((word) => ({ word, clue: "indice" }));
    const pupil = pupilAt(handOutOf({ game: "crossword", words, lang: "fr" }));
    while ((await standing(pupil)).untested.length > 0) await playGrid(pupil);
    const records = recordsIn(await codeOf(pupil));
    expect(
      classReport(records)
        .words.map(({ written }) => written)
        .sort(),
    ).toEqual(words.map(({ word }) => word).sort());
    expect(records.map(({ game }) => restoreGame(game).view().status)).not.toContain("quit");
    expect(resultCode(records)).toBe(await codeOf(pupil));
  });
});

test("a wrong word does not make misspellings of the words that it crosses", async () => {
  const pupil = pupilAt(crossword());
  await playGrid(pupil, { wrong: { february: "qqqqqqqq" } });
  const missed = classReport(recordsIn(await codeOf(pupil))).words.filter(({ missed }) => missed > 0);
  expect(missed.length).toBeGreaterThan(1);
  expect(missed.flatMap(({ misspellings }) => misspellings)).toEqual([{ text: "qqqqqqqq", count: 1 }]);
});

test("the year counts a grid's words, and a parent sees what was typed for each", async () => {
  const pupil = pupilAt(crossword(LONERS));
  await playGrid(pupil, { wrong: { badger: "badgar" } });
  const year = savedYear(await pupil.app.store.finished(), "en");
  expect(termReport(year)).toMatchObject({ lists: [{ words: 4 }], players: [{ marks: [{ played: 3 }] }] });
  expect(pupilPage(year, "Ann", "2100-01-01").stillMissed).toContainEqual({ word: "badger", typed: ["badgar"] });
});

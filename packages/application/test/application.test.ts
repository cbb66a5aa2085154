// The application on a store that answers late, as a database does.
import { bundledGames } from "@wordgames/core";
import { dailyPuzzle } from "@wordgames/core/daily";
import { parseExportFile } from "@wordgames/core/records";
import { puzzleCode } from "@wordgames/core/sharing";
import { describe, expect, test } from "vitest";
import { backUp } from "../src/backup.ts";
import { openCoach } from "../src/coach.ts";
import { pastGames, reviewGame } from "../src/history.ts";
import { importGames } from "../src/import-games.ts";
import {
  gameToContinue,
  latestUnfinished,
  NothingDue,
  openAtPlace,
  openSeries,
  PRACTICE,
  pastedPuzzle,
  readDailies,
  resumeGame,
  rulesOf,
  UsageError,
} from "../src/index.ts";
import { prepareSetup } from "../src/setup.ts";
import { databaseStore, newDatabase } from "./database-store.ts";
import { newApp, play } from "./device.ts";
import { appWith, DAY } from "./support.ts";

describe("opening", () => {
  test.each([
    [{ game: "chess" }, 'There is no game "chess".'],
    [{ game: "tiles", fair: true }, "Tiles cannot be played with those rules."],
    [{ game: "tiles", evil: true, twoPlayers: true }, "Tiles cannot be played with those rules."],
    [{ game: "hangman", maxWrongGuesses: Number.NaN }, "Hangman cannot be played with those rules."],
    [{ game: "tiles", length: 99 }, "4 to 8 letters, not 99"],
    [{ game: "tiles", lang: "xx" }, "There are no words in that language."],
    [{ game: "tiles", theme: "nope" }, 'There is no theme "nope".'],
    [{ game: "tiles", lang: "es", level: "hard" }, "only the levels easy and normal"],
    [{ game: "spell", daily: true }, "Spell has a daily puzzle only from a theme"],
    [{ game: "tiles", daily: "2026-02-30" }, "There is no daily puzzle of Tiles"],
    [{ game: "tiles", daily: "2026-03-02" }, "not out yet"],
    [{ game: "tiles", puzzle: "ABC" }, "not a puzzle code"],
  ])("%j is refused in a sentence for the player", async (request, sentence) => {
    const error = await openSeries(newApp(), request).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(UsageError);
    expect(error.message).toContain(sentence);
  });

  test("the setting for hard mode gives way to the request, and to a puzzle that is begun", async () => {
    const app = newApp({ prefers: { hard: true } });
    const isHard = async (request) => (await play(openSeries(app, { game: "tiles", ...request }))).round.view.hard;
    expect([await isHard({}), await isHard({ hard: false }), await isHard({ game: "guess" })]).toEqual([
      true,
      undefined,
      undefined,
    ]);
    const tiles = (await readDailies(app)).on(DAY).puzzles.find(({ game }) => game === "tiles");
    expect([tiles.request.hard, tiles.otherMode.request.hard]).toEqual([true, false]);
    await play(openSeries(app, { game: "tiles", daily: true, hard: false }), "crane");
    expect((await play(openSeries(app, { game: "tiles", daily: true }))).messages).toMatchObject([{ tone: "info" }]);
  });

  test("a daily puzzle is played once under a name that is given late, and ends with the streak", async () => {
    const store = databaseStore();
    const { secret } = dailyPuzzle("learndle", DAY).setup;
    const open = () => openSeries(appWith(store, { player: undefined }), { game: "learndle", daily: true });
    const first = await open();
    expect((await play(first, "zoe", secret)).round.outcome.daily.streak).toBe(1);
    expect((await play(open(), "zoe")).round).toMatchObject({
      view: { status: "won" },
      outcome: { daily: { streak: 1 } },
    });
  });

  test("a daily puzzle that was begun without a name goes on, and asks for none", async () => {
    const store = databaseStore();
    const { secret } = dailyPuzzle("learndle", DAY).setup;
    const open = () => openSeries(appWith(store, { player: undefined }), { game: "learndle", daily: true });
    await play(open(), "player", "q".repeat(secret.length));
    expect((await play(open(), secret)).round.view).toMatchObject({ status: "won", guesses: { length: 2 } });
    expect((await open()).series.getSnapshot().phase).toBe("result");
  });

  test("a full store warns once, and the farewell does not say that the game is saved", async () => {
    const database = newDatabase();
    const opened = await openSeries(appWith(databaseStore(database)), { game: "hangman", secret: "cool" });
    database.isFull = true;
    expect((await play(opened, "c")).messages.at(-1).text).toBe("The database is full. You can still play.");
    expect((await play(opened, "o")).messages).toHaveLength(1);
    expect(opened.series.leave().messages.map(({ text }) => text)).toEqual(["Thanks for playing, ann!"]);
  });

  test("a code is found in a link and in a whole shared result", () => {
    const puzzle = puzzleCode({ game: "tiles", setup: { secret: "crane" } });
    for (const text of [
      puzzle,
      `Tiles: 2/6\nhttps://example.org/#/puzzle/${puzzle}`,
      `wordgames tiles --puzzle ${puzzle}\n`,
    ])
      expect(pastedPuzzle(newApp(), text)).toEqual({ game: "tiles", puzzle });
    expect(pastedPuzzle(newApp(), "no code")).toBeUndefined();
  });
});

describe("resuming", () => {
  test("a game that was only opened displaces no other", async () => {
    const app = newApp();
    await play(openSeries(app, { game: "tiles" }));
    expect(await gameToContinue(app)).toBeUndefined();
    await play(openSeries(app, { game: "hangman", secret: "cool" }), "c");
    await play(openSeries({ ...app, now: () => new Date(2026, 2, 1, 12, 1) }, { game: "guess" }));
    expect((await play(resumeGame(app, await gameToContinue(app)))).round.view.display).toBe("c---");
  });

  test("a place goes on with its game and its clue, shows its result, and then deals the next", async () => {
    const app = newApp();
    const at = (options?) => openAtPlace(app, { game: "hangman", theme: "farm" }, "farm", options);
    const { round } = await play(at(), "/clue", "e");
    expect((await play(at())).round).toMatchObject({ view: round.view, clue: round.clue });
    await play(at(), "/quit");
    expect((await play(at({ showsResult: true }))).phase).toBe("result");
    expect((await play(at())).round.list.word).toBe(2);
  });

  test("two players are still asked for the next secret", async () => {
    const app = newApp();
    const at = () => openAtPlace(app, { game: "guess", twoPlayers: true }, "two");
    await play(at(), "fig", "f");
    expect((await play(at(), "i", "g", "y")).phase).toBe("secret");
  });

  test("each word of a theme is still checked against the dictionary of its own length", async () => {
    const app = newApp();
    const { round } = await play(openSeries(app, { game: "tiles", theme: "farm", anyLength: true }), "/hint");
    const opened = await resumeGame(app, await gameToContinue(app));
    let { length } = round.view;
    while (length === round.view.length) ({ length } = (await play(opened, "/quit", "y")).round.view);
    expect((await play(opened, "z".repeat(length))).error.code).toBe("not-a-word");
  });
});

test.each(bundledGames)("the setup of $name offers each of its rules, and every choice can be played", async (game) => {
  const app = newApp({ save: false });
  const setUp = await prepareSetup(app, { game: game.name });
  const offered = new Set<string>();
  for (const { id, choices } of setUp({}).questions.filter(({ id }) => id !== "theme")) {
    for (const { label, change } of choices) {
      for (const name of Object.keys(change)) offered.add(name);
      expect((await play(openSeries(app, setUp({ [id]: label }).request))).phase).toMatch(/playing|secret/);
    }
  }
  for (const { id } of (await prepareSetup(app, { game: game.name }, true))({}).questions) offered.add(id);
  expect([...offered]).toEqual(expect.arrayContaining(rulesOf(game)));
});

test.each([
  ["en", "otter", "crane"],
  ["fr", "héron", "table"],
])("an own list in %s can have its guesses checked, on the next day too", async (lang, word, real) => {
  const app = newApp();
  const request = { game: "tiles", list: { words: [word], lang } };
  expect((await play(openSeries(newApp(), request), "zzzzz")).error).toBeUndefined();
  expect((await play(openSeries(app, { ...request, realWords: true }), real, "zzzzz")).error.code).toBe("not-a-word");
  const resumed = resumeGame(app, await latestUnfinished(app));
  expect((await play(resumed, "zzzzz")).error.code).toBe("not-a-word");
  expect((await play(resumed, word)).round.view).toMatchObject({ status: "won", guesses: [real, word] });
});

test("guesses cannot be checked in a language that has no dictionary", async () => {
  const request = { game: "tiles", list: { words: ["kissa"], lang: "fi" }, realWords: true };
  await expect(openSeries(newApp(), request)).rejects.toThrow(/no dictionary/);
});

test("a missed word is practised with its sentence and its other spelling", async () => {
  const app = newApp();
  const words = [{ word: "grey", clue: "like ash", sentence: "A grey day.", spellings: ["gray"] }];
  await play(openSeries(app, { game: "hangman", list: { words } }), "/quit");
  const practising = openSeries(app, { game: "spell", practise: true });
  expect((await play(practising)).round.sentence).toBe("A ____ day.");
  expect((await play(practising, "gray")).round.view.status).toBe("won");
});

test("a guess waits for the real words of its length, and is played once however often it is sent", async () => {
  const fetched = new Set<number>();
  const { loadPack } = newApp();
  const app = newApp({
    loadPack: async (...request) => ({
      ...(await loadPack(...request)),
      dictionary: (length) => (fetched.has(length) ? ["speedy"] : undefined),
      define: () => undefined,
      lookUp: async (length) => void fetched.add(await length),
    }),
  });
  const { series } = await openSeries(app, { game: "spell", list: { words: [{ word: "rapid", clue: "fast" }] } });
  expect((await series.guess("speedy")).error.code).toBe("other-word");
  const [, again] = await Promise.all([series.guess("rappid"), series.guess("rappid")]);
  expect([again.error, again.round.view.guesses]).toEqual([undefined, ["rappid"]]);
});

test("the coach knows the words of every level, and hard mode", async () => {
  const letters = await openCoach(newApp(), { game: "hangman" });
  expect(letters.advise({ pattern: "a__or_io_", missed: "" }).words).toEqual(["accordion"]);
  const rows = [{ guess: "light", clue: "-GGGG" }];
  const hint = async (hard) => (await openCoach(newApp(), { game: "tiles", hard })).advise({ rows }).hint.guess;
  expect([/ight$/.test(await hint(false)), /ight$/.test(await hint(true))]).toEqual([false, true]);
});

test("a missed word is reviewed, practised, and carried to another store once", async () => {
  const [app, other] = [newApp(), newApp()];
  await expect(openSeries(app, PRACTICE)).rejects.toThrow(NothingDue);
  await play(
    openSeries(app, { game: "tiles", puzzle: puzzleCode({ game: "tiles", setup: { secret: "crane" } }) }),
    "slate",
    "/quit",
  );
  const [{ id }] = await pastGames(app);
  expect((await reviewGame(app, ["gone", id])).review.moves).toMatchObject([{ guess: "slate" }]);
  expect((await play(openSeries(app, PRACTICE), "crane")).round.view.status).toBe("won");

  const source = { ...parseExportFile(await backUp(app, {})), label: "phone", path: "phone.json" };
  const added = async () => (await importGames(other, [source])).parts.map((part) => part.added.length);
  expect([await added(), await added()]).toEqual([[2], [0]]);
  expect((await reviewGame(other, [id])).review).toEqual((await reviewGame(app, [id])).review);
});

test("a move that was made after the clue is not rated for luck, at the end or later", async () => {
  const app = newApp();
  const opened = await openSeries(app, { game: "hangman", theme: "farm", seed: "1" });
  await play(opened, "e", "/clue", "a", "/quit");
  const [{ id }] = await pastGames(app);
  const reviews = [(await play(opened, "/review")).review, (await reviewGame(app, [id])).review];
  for (const { moves } of reviews) expect(moves.map(({ luck }) => luck === null)).toEqual([false, true]);
});

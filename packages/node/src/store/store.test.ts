import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type GameName, type GameRecord, type GameSetup, restoreGame } from "@wordgames/core";
import fc from "fast-check";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { backlogs } from "./backlog.ts";
import { playerFolderName } from "./names.ts";
import { openStore } from "./store.ts";

vi.mock("node:fs", { spy: true });

const WORDS = ["ally", "beta", "cool", "deal", "good"];
const DAY = "2026-03-01";
const DAILY_ID = `daily-hangman-${DAY}`;
let root: string;
let home: string;

beforeEach(() => {
  root = fs.mkdtempSync(join(tmpdir(), "wordgames-"));
  home = join(root, "data", "home");
});
afterEach(() => {
  backlogs.clear();
  vi.useRealTimers();
  vi.resetAllMocks();
  vi.unstubAllEnvs();
  fs.rmSync(root, { recursive: true });
});

/** A game of Hangman on "cool", unless changed. */
function record(
  moves: Iterable<string>,
  change: Partial<GameRecord> = {},
  game: GameName = "hangman",
  setup: GameSetup = { secret: "cool" },
): GameRecord {
  const played = [...moves];
  return {
    id: "one",
    player: "ann",
    startedAt: 1,
    updatedAt: 1 + played.length,
    day: DAY,
    game: { version: 1, game, setup, moves: played },
    words: WORDS,
    assisted: false,
    counted: true,
    ...change,
  };
}

const open = () => openStore({ home });
const pathOf = (shelf: string, id = "one") => join(home, "players", playerFolderName("ann"), shelf, `${id}.json`);
const files = () =>
  fs
    .readdirSync(root, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
const failure = (code: string) => () => {
  throw Object.assign(new Error(code), { code });
};
function edit(path: string, change: (text: string) => string) {
  const text = change(fs.readFileSync(path, "utf8"));
  fs.writeFileSync(path, text);
  return text;
}

describe("saving", () => {
  test("an empty store reads as empty, and makes no folder", () => {
    const store = open();
    expect([store.latestUnfinished("ann"), store.latestFinished("ann"), store.findDaily("ann", "tiles", DAY)]).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
    expect([store.players(), store.summaries(), store.takeProblems(), fs.readdirSync(root)]).toEqual([[], [], [], []]);
  });

  test.each<[GameName, GameSetup, string[], string]>([
    ["hangman", { words: WORDS, maxWrongGuesses: 3 }, ["e", "o", "d", "c"], "l"],
    ["guess", { secret: "où", lang: "fr", maxGuesses: 5 }, ["u"], "o"],
    ["learndle", { secret: "cool", bank: WORDS, player: { name: "ann", score: 20 } }, ["good"], "cool"],
    ["tiles", { secret: "cool", hard: true, dictionary: ["zzzz"] }, ["beta"], "cool"],
  ])("%s %j comes back as it was, unfinished and then finished", (game, setup, moves, last) => {
    const playing = record(moves, { clue: "Not warm", assisted: true }, game, setup);
    expect(open().save(playing)).toBeUndefined();
    expect([open().latestUnfinished("ANN"), open().summaries()]).toEqual([playing, []]);
    const won = record([...moves, last], { assisted: true }, game, setup);
    expect(open().save(won)).toBeUndefined();
    expect([open().latestUnfinished("ann"), open().latestFinished("ann")]).toEqual([
      undefined,
      { ...won, result: expect.objectContaining({ status: "won" }) },
    ]);
    expect(open().summaries("ann")).toMatchObject([{ game, status: "won", guesses: moves.length + 1 }]);
    expect(files().filter((path) => !path.includes("lists"))).toEqual([pathOf("finished")]);
  });

  test("a view spares the replay, and saves the same record", () => {
    for (const [moves, shelf] of [
      ["eo", "unfinished"],
      ["eodcl", "finished"],
    ]) {
      const game = (id: string) => record(moves, { id }, "hangman", { words: WORDS });
      open().save(game("one"));
      open().save(game("two"), restoreGame(game("two").game).view());
      expect(fs.readFileSync(pathOf(shelf, "two"), "utf8").replace('"two"', '"one"')).toBe(
        fs.readFileSync(pathOf(shelf), "utf8"),
      );
    }
  });

  test("giving up before any move finishes a game", () => {
    const dealt = record("");
    open().save({ ...dealt, game: { ...dealt.game, quit: true } });
    expect(open().summaries()).toMatchObject([{ status: "quit", secret: "cool", guesses: 0 }]);
  });

  test("the latest game is the one last played, and a daily game is found by its date", () => {
    const store = open();
    store.save(record("xyz", { id: "b" }));
    store.save(record("x", { id: DAILY_ID, daily: DAY, startedAt: 2 }));
    store.save(record("wxyz", { player: "bob" }));
    expect(store.latestUnfinished("ann")?.id).toBe("b");
    expect(store.findDaily("ann", "hangman", DAY)?.game.moves).toEqual(["x"]);
    store.save(record("xcol", { id: DAILY_ID, daily: DAY }));
    expect(store.findDaily("ann", "hangman", DAY)?.game.moves).toEqual([..."xcol"]);
    expect([store.findDaily("bob", "hangman", DAY), store.findDaily("ann", "tiles", DAY)]).toEqual([
      undefined,
      undefined,
    ]);
    expect(store.players()).toEqual(["ann", "bob"]);
  });

  test("a list is kept once, however many games use it", () => {
    for (const id of "abc")
      open().save(record("", { id, words: [...WORDS] }, "tiles", { words: WORDS, dictionary: WORDS }));
    expect(fs.readdirSync(join(home, "lists"))).toHaveLength(1);
  });

  test("saving lists no folder, so it takes no longer with many games", () => {
    vi.mocked(fs.readdirSync).mockClear();
    for (const moves of ["", "c", "col"]) open().save(record(moves));
    expect(fs.readdirSync).not.toHaveBeenCalled();
    open().summaries();
    expect(fs.readdirSync).toHaveBeenCalled();
  });

  test("WORDGAMES_HOME names the folder", () => {
    vi.stubEnv("WORDGAMES_HOME", home);
    openStore().save(record(""));
    expect(files()).toContain(pathOf("unfinished"));
  });

  test("any name has a folder of its own, inside the data folder", () => {
    const names = [
      "../../x",
      "/",
      "..",
      ".",
      "",
      "a/b",
      "a\\b",
      "CON",
      "a\0b",
      "\ud800",
      "李",
      "王",
      "x".repeat(5000),
      "__proto__",
    ];
    for (const player of names) expect(open().save(record("col", { player }))).toBeUndefined();
    for (const player of names) expect(open().summaries(player)).toMatchObject([{ player }]);
    expect(fs.readdirSync(join(home, "players"))).toHaveLength(names.length);
    expect(files().filter((path) => !path.startsWith(home))).toEqual([]);
    fc.assert(
      fc.property(fc.string({ unit: "binary" }), (name) =>
        /^[a-z0-9]{1,20}-[0-9a-f]{16}$/.test(playerFolderName(name)),
      ),
      { seed: 6 },
    );
  });

  test("an id that is a path is refused", () => {
    expect(open().save(record("", { id: "../../../../x" }))).toContain("an id may hold only");
    expect(files()).toEqual([]);
  });
});

describe("past games", () => {
  const NOW = Date.UTC(2026, 2, 1);
  const openToday = () => openStore({ home, now: () => new Date(NOW) });

  test("come latest first, with those of a wrong clock last, and each can be had whole", () => {
    const times = { old: 5, future: Date.UTC(2036, 0), recent: NOW - 1, skewed: NOW + 60_000 };
    for (const [id, updatedAt] of Object.entries(times)) {
      open().save(record("col", { id, updatedAt }));
      open().save(record("c", { id: `open-${id}`, updatedAt }));
    }
    const store = openToday();
    expect(store.history("ann", 9).map(({ id }) => id)).toEqual(["skewed", "recent", "old", "future"]);
    expect(store.history("ann", 1)).toMatchObject([{ id: "skewed", secret: "cool" }]);
    expect([store.latestFinished("ann")?.id, store.latestUnfinished("ann")?.id]).toEqual(["skewed", "open-skewed"]);
    expect(store.findFinished("ann", "old")).toMatchObject({ id: "old", words: WORDS });
    for (const id of ["open-old", "none", "../finished/old"]) expect(store.findFinished("ann", id)).toBeUndefined();
  });

  test("are counted no further than is asked", () => {
    for (const id of "abc") open().save(record("col", { id }));
    expect([open().countFinished("ann", 2), open().countFinished("ann", 9), open().countFinished("bo", 9)]).toEqual([
      2, 3, 0,
    ]);
  });

  test("the daily ones are found without opening the others", () => {
    for (const id of ["one", DAILY_ID]) open().save(record("col", { id }));
    vi.mocked(fs.readFileSync).mockClear();
    expect(open().dailyGames("ann")).toMatchObject([{ id: DAILY_ID }]);
    expect(fs.readFileSync).toHaveBeenCalledOnce();
  });
});

describe("a list stopped between two words", () => {
  const word = (id: string, moves: string, left: string[]) =>
    record(moves, { id, spelling: { size: 3, left, missed: [] } });

  test("is offered until its last word is played, and no other finished game is opened to find it", () => {
    open().save(word("first", "col", ["ally", "beta"]));
    open().save(record("xcol", { id: "unrelated" }));
    vi.mocked(fs.readFileSync).mockClear();
    expect(open().latestUnfinished("ann")).toMatchObject({ id: "first", result: { status: "won" } });
    expect(vi.mocked(fs.readFileSync).mock.calls.join()).not.toContain("unrelated");
    open().save(word("second", "", ["beta"]));
    expect(open().latestUnfinished("ann")?.id).toBe("second");
    open().save(word("second", "col", ["beta"]));
    expect(open().latestUnfinished("ann")?.id).toBe("second");
    open().save(word("third", "col", []));
    expect(open().latestUnfinished("ann")).toBeUndefined();
  });

  test("is not offered once its words are lost", () => {
    open().save(word("first", "col", ["ally"]));
    fs.rmSync(join(home, "lists"), { recursive: true });
    expect(open().latestUnfinished("ann")).toBeUndefined();
  });
});

describe("two terminals", () => {
  test("a save that has fallen behind takes away no move, and no mark of assistance", () => {
    open().save(record("cx", { assisted: true }));
    for (const moves of ["c", "cy"]) open().save(record(moves));
    expect(open().progressOf("ann", "one")).toEqual({ moves: ["c", "x"], assisted: true });
    open().save(record("cxol"));
    expect(open().progressOf("ann", "one")).toEqual({ moves: [..."cxol"], assisted: true });
  });

  test("the first finish stands; the other is told once, and neither revives nor changes it", () => {
    const [first, second] = [open(), open()];
    first.save(record("col"));
    expect(first.save(record("col"))).toBeUndefined();
    expect(second.save(record("x"))).toContain("already been finished");
    expect(second.save(record("xcol"))).toBeUndefined();
    expect([open().latestUnfinished("ann"), open().summaries()]).toMatchObject([undefined, [{ guesses: 3 }]]);
  });

  test("a finish that loses the race at the last instant changes nothing", () => {
    vi.mocked(fs.fsyncSync).mockImplementationOnce(() => void open().save(record("col")));
    expect(open().save(record("xcol"))).toContain("already been finished");
    expect(open().summaries()).toMatchObject([{ guesses: 3 }]);
  });

  test("what a killed process leaves behind is ignored", () => {
    open().save(record("co"));
    const left = fs.readFileSync(pathOf("unfinished"));
    open().save(record("col"));
    fs.writeFileSync(pathOf("unfinished"), left);
    fs.writeFileSync(`${pathOf("finished")}.1-x.tmp`, "{");
    const store = open();
    expect([store.latestUnfinished("ann"), store.summaries().length, store.takeProblems()]).toEqual([undefined, 1, []]);
  });

  test("a disk without hard links still records a finish", () => {
    vi.mocked(fs.linkSync).mockImplementation(failure("EPERM"));
    expect(open().save(record("col"))).toBeUndefined();
    expect(open().summaries()).toHaveLength(1);
  });
});

describe("damage", () => {
  const DAMAGED: [(text: string) => string, string][] = [
    [() => "", "it is empty"],
    [(text) => text.slice(0, 90), "not valid JSON"],
    [() => "null", "it is not a record"],
    [() => "[".repeat(100_000), "not valid JSON"],
    [(text) => text.replace(`"day":"${DAY}"`, '"day":"2026-02-30"'), '"day" is missing or wrong'],
    [(text) => text.replace(/"updatedAt":\d+/, '"updatedAt":1e99'), '"updatedAt" is missing or wrong'],
    [(text) => text.replace(/"words":"\w+"/, '"words":"../../x"'), '"lists.words" is missing or wrong'],
    [(text) => text.replace('"result"', '"other"'), "it has no result"],
    [(text) => text.replace('"one"', '"two"'), "its id is not its file's name"],
  ];
  const NEWER: [(text: string) => string, string][] = [
    [() => '{"format":99}', "newer version"],
    [(text) => text.replace('"version":1', '"version":2'), "newer version"],
    [(text) => text.replace('"hangman"', '"anagram"'), "newer version"],
  ];

  test.each([...DAMAGED, ...NEWER])("case %#: it is reported once and kept, and the rest load", (change, fault) => {
    for (const id of ["one", "two"]) open().save(record("col", { id }));
    const text = edit(pathOf("finished"), change);
    const store = open();
    expect([store.summaries().length, store.latestFinished("ann")?.id]).toEqual([1, "two"]);
    const problems = store.takeProblems();
    expect(problems).toEqual([expect.stringContaining(fault)]);
    expect(problems[0]).toContain(pathOf("finished"));
    expect([store.takeProblems(), fs.readFileSync(pathOf("finished"), "utf8")]).toEqual([[], text]);
  });

  describe.each([
    ["unfinished", "c"],
    ["finished", "col"],
  ])("a daily game whose %s record", (shelf, moves) => {
    beforeEach(() => void open().save(record(moves, { id: DAILY_ID })));

    test("is damaged can be played again, and the damaged one is kept", () => {
      edit(pathOf(shelf, DAILY_ID), () => "damaged");
      expect(open().findDaily("ann", "hangman", DAY)).toBeUndefined();
      for (const played of ["", "xcol"]) expect(open().save(record(played, { id: DAILY_ID }))).toBeUndefined();
      expect(open().summaries()).toMatchObject([{ guesses: 4 }]);
      expect(files().map((path) => fs.readFileSync(path, "utf8"))).toContain("damaged");
    });

    test("is from a newer version leaves that untouched", () => {
      const text = edit(pathOf(shelf, DAILY_ID), () => '{"format":99}');
      for (const played of ["", "xcol"])
        expect(open().save(record(played, { id: DAILY_ID }))).toContain("newer version");
      expect(fs.readFileSync(pathOf(shelf, DAILY_ID), "utf8")).toBe(text);
    });
  });

  test("a record whose moves cannot be played gives way to the one before", () => {
    open().save(record("c", { id: "earlier" }));
    open().save(record("xy"));
    edit(pathOf("unfinished"), (text) => text.replace('"y"', '"x"'));
    const store = open();
    expect(store.latestUnfinished("ann")?.id).toBe("earlier");
    expect(store.takeProblems()).toEqual([expect.stringContaining("Move 2 cannot be played")]);
  });

  test("whatever byte is changed, reading gives a playable game or a problem", () => {
    open().save(record(["beta"], {}, "tiles", { words: WORDS, dictionary: WORDS, lang: "fr" }));
    const whole = fs.readFileSync(pathOf("unfinished"));
    fc.assert(
      fc.property(fc.nat(whole.length - 1), fc.nat(255), (at, byte) => {
        fs.writeFileSync(pathOf("unfinished"), whole.with(at, byte));
        const store = open();
        const found = store.latestUnfinished("ann");
        return found ? restoreGame(found.game).view().status === "playing" : store.takeProblems().length > 0;
      }),
      { seed: 6, numRuns: 500 },
    );
  });

  test("a file that vanishes during a listing hides no game", () => {
    open().save(record("col"));
    vi.mocked(fs.readdirSync).mockReturnValueOnce(["two.json.1-x.tmp", "gone.json", "one.json"] as never);
    const store = open();
    expect([store.summaries("ann").length, store.takeProblems()]).toEqual([1, []]);
    vi.mocked(fs.readdirSync).mockImplementationOnce(failure("ENOENT"));
    expect([store.summaries("ann"), store.takeProblems()]).toEqual([[], [expect.stringContaining("cannot be read")]]);
  });

  test("files that other programs leave about are not problems", () => {
    open().save(record("col"));
    for (const stray of [join(home, "players", "desktop.ini"), pathOf("finished", "._one")])
      fs.writeFileSync(stray, "x");
    const store = open();
    expect([store.summaries().length, store.players(), store.takeProblems()]).toEqual([1, ["ann"], []]);
  });

  test.each([
    ["lost", (path: string) => fs.rmSync(path)],
    ["damaged", (path: string) => fs.writeFileSync(path, '["other"]')],
  ])("a %s list stops only an unfinished evil game, and is mended by the next game that uses it", (_, spoil) => {
    const evil = record("eodcl", { id: "done" }, "hangman", { words: WORDS });
    open().save(evil);
    open().save(record(["beta"], { id: "plain" }, "tiles", { secret: "cool", dictionary: WORDS }));
    open().save(record("eo", { id: "evil" }, "hangman", { words: WORDS }));
    for (const path of files()) if (path.includes("lists")) spoil(path);

    const store = open();
    expect(store.summaries()).toMatchObject([{ status: "won", secret: "cool", modes: ["evil"] }]);
    expect(restoreGame(store.latestFinished("ann")?.game).view()).toEqual(restoreGame(evil.game).view());
    expect(store.latestUnfinished("ann")).toEqual(record(["beta"], { id: "plain", words: [] }, "tiles"));
    expect(store.takeProblems()).toEqual([
      expect.stringContaining("lost or damaged"),
      expect.stringContaining("evil.json"),
    ]);
    store.save(record("", { id: "next" }));
    expect(store.latestUnfinished("ann")?.id).toBe("evil");
  });
});

describe("a disk that cannot be written", () => {
  test("a full disk warns once, keeps the last good record, and saving goes on when there is room", () => {
    const store = open();
    store.save(record("c"));
    const before = files();
    vi.mocked(fs.writeFileSync).mockImplementation(failure("ENOSPC"));
    expect([store.save(record("co")), store.save(record("cox"))]).toEqual([
      expect.stringContaining("the disk is full"),
      undefined,
    ]);
    expect([files(), store.latestUnfinished("ann")]).toEqual([before, record("c")]);
    vi.mocked(fs.writeFileSync).mockReset();
    store.save(record("coxl"));
    expect(store.summaries()).toHaveLength(1);
  });

  test("a failure after a recovery is told again", () => {
    const store = open();
    for (const [bad, good] of [
      ["c", "co"],
      ["cox", "coxy"],
    ]) {
      vi.mocked(fs.writeFileSync).mockImplementation(failure("ENOSPC"));
      expect(store.save(record(bad))).toContain("the disk is full");
      vi.mocked(fs.writeFileSync).mockReset();
      expect(store.save(record(good))).toBeUndefined();
    }
  });

  test.each(["EPERM", "EBUSY", "EACCES"])("a rename that fails for a moment with %s is tried again", (code) => {
    open().save(record(""));
    vi.mocked(fs.renameSync).mockImplementationOnce(failure(code)).mockImplementationOnce(failure(code));
    expect(open().save(record("c"))).toBeUndefined();
    expect(fs.readFileSync(pathOf("unfinished"), "utf8")).toContain('"moves":["c"]');
  });

  test("a game that ends unsaved is not offered or dealt again, and is saved once it can be", () => {
    vi.useFakeTimers();
    open().save(record("co", { id: DAILY_ID }));
    vi.mocked(fs.writeFileSync).mockImplementation(failure("ENOSPC"));
    open().save(record("col", { id: DAILY_ID, result: { status: "won", secret: "cool", wrong: 0 } }));
    vi.advanceTimersByTime(10_000);
    expect(open().latestUnfinished("ann")).toBeUndefined();
    expect(open().findDaily("ann", "hangman", DAY)?.game.moves).toEqual([..."col"]);
    vi.mocked(fs.writeFileSync).mockReset();
    vi.advanceTimersByTime(10_000);
    expect(open().summaries()).toMatchObject([{ status: "won" }]);
  });

  test("a list that does not fit does not cost the game", () => {
    vi.mocked(fs.writeFileSync).mockImplementationOnce(failure("ENOSPC"));
    expect(open().save(record("col"))).toContain("the disk is full");
    expect(open().summaries()).toHaveLength(1);
  });

  test("a file in place of the folder is named, in writing and in reading", () => {
    fs.writeFileSync(join(root, "data"), "");
    const store = open();
    expect(store.save(record(""))).toBe(
      `Games cannot be saved in ${home}: a file stands where a folder should. You can still play.`,
    );
    expect([store.summaries("ann"), store.takeProblems()]).toEqual([[], [expect.stringContaining("cannot be read")]]);
  });
});

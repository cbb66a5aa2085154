// A visit to a learning platform. checks/end-to-end/scorm.test.ts has the page itself, against another's platform.
import { restoreGame } from "@wordgames/core";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { gamesOnDevice, type PupilList } from "../src/classroom/pupil/pupil.ts";
import { openRound } from "../src/classroom/pupil/round.ts";
import { marksOf, standingOf } from "../src/classroom/pupil/standing.ts";
import { findPlatform, type ScormApi } from "../src/classroom/scorm/api.ts";
import { scormPackageOf } from "../src/classroom/scorm/package.ts";
import { MOST_WORDS, type Progress, parseSuspendData, suspendDataOf } from "../src/classroom/scorm/suspend-data.ts";
import { openVisit } from "../src/classroom/scorm/visit.ts";
import { hashOf } from "../src/hash.ts";
import { newApp } from "./device.ts";
import { answersOf, playGrid, send, WEEK } from "./grid-support.ts";
import { handOutOf, manyWords, type Pupil, playRound } from "./pupil-support.ts";
import { DAY, NOW } from "./support.ts";

const [DATA, STATUS, SCORE] = ["cmi.suspend_data", "cmi.core.lesson_status", "cmi.core.score.raw"];
let time: number;
const device = () => newApp({ now: () => new Date(++time), loadPack: async () => undefined });

beforeEach(() => {
  time = NOW.getTime();
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
});
afterEach(() => void vi.useRealTimers());

/** As Moodle does, it sends only what has changed since it last tried, whether or not that arrived. */
class Platform {
  readonly kept: Record<string, string> = { "cmi.core.student_name": "Lee, Ann", [STATUS]: "not attempted" };
  isDown = false;
  finishes = 0;

  launch(): ScormApi {
    const values = { ...this.kept };
    let tried = { ...values };
    const count = () => Object.keys(values).filter((element) => element.endsWith(".id")).length;
    return {
      LMSInitialize: () => "true",
      LMSGetLastError: () => "0",
      LMSGetValue: (element) => (element.endsWith("_count") ? count() : (values[element] ?? "")),
      LMSSetValue(element, value) {
        if (value.length > (element === DATA ? 4096 : 255)) throw new RangeError(element);
        values[element] = value;
        return "true";
      },
      LMSCommit: () => {
        const changes = Object.entries(values).filter(([element, value]) => tried[element] !== value);
        tried = { ...values };
        if (!this.isDown) Object.assign(this.kept, Object.fromEntries(changes));
        return String(!this.isDown);
      },
      LMSFinish: () => String(++this.finishes > 0),
    };
  }

  visit(list: PupilList = handOutOf()) {
    const games = openVisit(device(), list, this.launch());
    return { app: games.app, list, games };
  }
}

const standing = async ({ app, list, games }: Pupil) => {
  const found = standingOf(app, list, await games.finished());
  return { ...found, due: found.due.toSorted() };
};

test("the platform is found beyond windows of other sites, and in an opener's parent", () => {
  const API = new Platform().launch();
  const foreign = (parent, opener = null) => ({
    parent,
    opener,
    get API(): never {
      throw new Error("Blocked a frame from accessing a cross-origin frame.");
    },
  });
  const top = { parent: null, opener: null };
  top.parent = top;
  expect(findPlatform(foreign(foreign(top)))).toBeUndefined();
  expect(findPlatform(foreign(foreign(top, foreign({ ...top, API }))))).toBe(API);
});

describe("a visit", () => {
  test("sends the mark, the status and each answer as it goes, and practice changes none of them", async () => {
    const platform = new Platform();
    const typing = { cat: ["kat", "katt"], dog: ["dogg", "dog"] };
    const first = platform.visit();
    expect(first.app.player).toBe("Ann Lee");
    await playRound(first, { most: 3, typing });
    vi.runOnlyPendingTimers();
    expect(platform.kept).toMatchObject({ [STATUS]: "incomplete", "cmi.core.exit": "suspend" });

    const second = platform.visit();
    expect(await playRound(second, { typing })).toMatchObject({ kind: "rest-of-test", words: [expect.any(String)] });
    vi.runOnlyPendingTimers();
    const { [DATA]: _, ...marked } = platform.kept;
    expect(marked).toMatchObject({ [STATUS]: "completed", [SCORE]: "50", "cmi.core.score.max": "100" });
    const answers = [0, 1, 2, 3].map((at) =>
      ["id", "student_response", "result"].map((field) => marked[`cmi.interactions.${at}.${field}`]).join(" "),
    );
    expect(answers.sort()).toEqual([
      "1_cat kat, katt wrong",
      "2_dog dogg, dog neutral",
      "3_owl owl correct",
      "4_hen hen correct",
    ]);

    expect((await playRound(second)).words).toEqual(["cat", "dog"]);
    await playRound(second, { wish: "more", typing: { hen: ["hn", "hnn"] } });
    vi.runOnlyPendingTimers();
    expect(platform.kept).toEqual({ ...marked, [DATA]: expect.any(String) });
  });

  test.each([
    ["its try", "zzz", { guesses: ["zzz"] }],
    ["no try, if that was too long to keep", manyWords(15_000).join(""), { guesses: [] }],
  ])(
    "that ended in the middle of a word goes on with %s, and the word is not right first time",
    async (_, text, view) => {
      const [platform, list] = [new Platform(), handOutOf({ words: [{ word: "cat", clue: "purrs" }] })];
      const first = platform.visit(list);
      await openRound(first.app, list, first.games, "come-back");
      const dealt = await first.games.latest();
      first.games.newKeeper().save({ ...dealt, game: { ...dealt.game, moves: [text] } }, undefined);
      first.games.close();
      const second = platform.visit(list);
      const { series } = await openRound(second.app, list, second.games, "come-back");
      expect(series.getSnapshot().round.view).toMatchObject(view);
      series.dispatch({ type: "guess", text: "cat" });
      expect(marksOf(list, await second.games.finished()).get("cat")).toBe("helped");
    },
  );

  test("does not finish while a commit fails, and tries until the platform has the mark", async () => {
    const platform = new Platform();
    const ann = platform.visit();
    vi.runOnlyPendingTimers();
    platform.isDown = true;
    await playRound(ann);
    expect(ann.games.connection.state).toBe("saving");
    vi.runOnlyPendingTimers();
    expect([ann.games.finish(), ann.games.connection.state, platform.finishes]).toEqual([false, "failed", 0]);
    platform.isDown = false;
    vi.runOnlyPendingTimers();
    expect([ann.games.connection.state, platform.kept[SCORE], platform.kept[STATUS]]).toEqual([
      "saved",
      "100",
      "completed",
    ]);
    expect((await standing(platform.visit())).mark).toBe(4);
    ann.games.finish();
    ann.games.close();
    expect(platform.finishes).toBe(1);
  });

  test("leaves a mark alone whose progress the platform has lost, and a pass that it has given", async () => {
    const platform = new Platform();
    const ann = platform.visit();
    await playRound(ann, { typing: { cat: ["kat", "katt"] } });
    ann.games.close();
    platform.kept[STATUS] = "passed";
    for (const data of [platform.kept[DATA], platform.kept[DATA].slice(0, 20), ""]) {
      platform.kept[DATA] = data;
      const again = platform.visit();
      await playRound(again);
      again.games.close();
      expect([again.games.isMarkLocked, platform.kept[SCORE], platform.kept[STATUS]]).toEqual([
        data.length <= 20,
        "75",
        "passed",
      ]);
    }
  });

  test("does not begin if the platform will not say how far the pupil is", () => {
    expect(
      openVisit(device(), handOutOf(), { ...new Platform().launch(), LMSGetLastError: () => "301" }),
    ).toBeUndefined();
  });
});

describe("in 4,096 characters", () => {
  test("100 long phrases of Hangman keep their marks", async () => {
    const words = manyWords(100).map((word) => ({
      word: `the quick brown fox jumps over the lame dog and the ${word}`,
    }));
    const [platform, list] = [new Platform(), handOutOf({ game: "hangman", words })];
    const first = platform.visit(list);
    await playRound(first);
    expect([first.games.finish(), platform.kept[SCORE]]).toEqual([true, "100"]);
    expect(await standing(platform.visit(list))).toEqual({ mark: 100, untested: [], due: [] });
  });

  test("four months of practice deal the same words each day as on a computer that keeps every game", async () => {
    const words = manyWords(8);
    const [platform, list] = [new Platform(), handOutOf({ words: words.map((word) => ({ word })) })];
    let state = 1;
    const below = (count: number) => {
      state = (state * 16_807) % 2_147_483_647;
      return state % count;
    };
    const app = device();
    const onDevice = { app, list, games: gamesOnDevice(app, list) };
    for (let day = 0, gap = 0; day < 120; day += gap) {
      const slips = words.filter(() => below(5) === 0);
      const typing = Object.fromEntries(slips.map((word) => [word, ["z", below(2) ? word : "zz"]]));
      const visit = platform.visit(list);
      expect(await standing(visit)).toEqual(await standing(onDevice));
      for (const pupil of [visit, onDevice]) await playRound(pupil, { wish: "more", typing });
      expect(visit.games.finish()).toBe(true);
      gap = [0, 1, 1, 2, 3, 14][below(6)];
      time += gap * 86_400_000;
    }
  });

  test("the longest list keeps every mark, and a longer one is refused", async () => {
    const words = manyWords(MOST_WORDS + 1).map((word) => ({ word }));
    const [app, list] = [device(), handOutOf({ words: words.slice(1) })];
    const games = [...list.entries.keys()].slice(5).map((secret, at) => ({
      ...{ id: secret, player: "ann", game: "spell", secret, day: DAY, startedAt: at, finishedAt: at, counted: true },
      ...({ status: at % 7 === 0 ? "lost" : "won", assisted: at % 5 === 0, modes: [], guesses: 1, wrong: 0 } as const),
    }));
    const data = suspendDataOf(app, list, games)().text;
    expect(data).toHaveLength(4096);
    const { finished } = parseSuspendData(app, list, data) as Progress;
    expect(marksOf(list, finished)).toEqual(marksOf(list, games));
    await expect(scormPackageOf(app, { game: "spell", words }, "en", async () => "")).rejects.toThrow("10000 words");
  });
});

describe("a grid", () => {
  const open = ({ app, list, games }: Pupil) => openRound(app, list, games, "come-back");
  const list = handOutOf({ game: "crossword", words: WEEK });

  test("has a score by its words, and an interaction for each", async () => {
    const platform = new Platform();
    const pupil = platform.visit(list);
    await playGrid(pupil, { helped: ["otter"], wrong: { february: "febuarry" } });
    vi.advanceTimersByTime(0);
    const { mark } = await standing(pupil);
    expect(platform.kept).toMatchObject({
      [STATUS]: "completed",
      [SCORE]: String(Math.round((mark * 1e4) / 15) / 100),
    });
    const ids = Object.keys(platform.kept).filter((element) => element.endsWith(".id"));
    const answerTo = (id: string) =>
      ["student_response", "result"].map(
        (field) => platform.kept[ids.find((each) => platform.kept[each] === id).replace(/id$/, field)],
      );
    expect([ids.length, answerTo("1_february"), answerTo("2_otter")[0].startsWith("otter")]).toEqual([
      15,
      ["febuarry", "wrong"],
      true,
    ]);
    expect(await standing(platform.visit(list))).toEqual(await standing(pupil));
  });

  test.each(["crossword", "search"])("of a %s is kept half filled, in the test and in practice", async (game) => {
    const [platform, list] = [new Platform(), handOutOf({ game, words: WEEK })];
    for (const kind of ["test", "practice"]) {
      const pupil = platform.visit(list);
      const { series } = await openRound(pupil.app, list, pupil.games, "more");
      await send(series, (await answersOf(pupil)).get("otter"));
      expect([pupil.games.finish(), pupil.games.isGridTooLarge()]).toEqual([true, false]);
      time += 86_400_000;
      const later = platform.visit(list);
      const round = await open(later);
      expect([round.kind, round.series.getSnapshot().round.drawing]).toEqual([
        kind,
        series.getSnapshot().round.drawing,
      ]);
      await playGrid(later);
      later.games.finish();
    }
  });

  test("is sent every few seconds, and not at every letter", async () => {
    const platform = new Platform();
    const pupil = platform.visit(list);
    const { series } = await open(pupil);
    vi.advanceTimersByTime(0);
    const before = platform.kept[DATA];
    await send(series, (await answersOf(pupil)).get("otter"));
    vi.advanceTimersByTime(4000);
    expect(platform.kept[DATA]).toBe(before);
    vi.advanceTimersByTime(1000);
    expect(platform.kept[DATA]).not.toBe(before);
  });

  test("with too many moves is kept in fewer, and else the pupil is told", async () => {
    const platform = new Platform();
    const pupil = platform.visit(list);
    await open(pupil);
    const record = await pupil.games.latest();
    const ids = [...(await answersOf(pupil)).values()].map((line) => line.split(" ")[0]);
    const game = restoreGame(record.game);
    function scribble(andThen?: string) {
      for (let move = 0; move < 3000; move++) {
        const [entry, square, letter] = [...hashOf(`move ${move}`)]
          .slice(1, 4)
          .map((digit) => Number.parseInt(digit, 36));
        game.guess(`${ids[entry % 15]}:${(square % 5) + 1} ${"qxzjv"[letter % 5]}`);
        if (andThen) game.guess(andThen + ids[entry % 15]);
      }
      pupil.games.newKeeper().save({ ...record, game: game.toJSON() }, game.view());
      pupil.games.connection.commit();
    }
    scribble();
    expect(pupil.games.isGridTooLarge()).toBe(false);
    expect((await open(platform.visit(list))).series.getSnapshot().round.drawing.squares).toEqual(game.view().squares);
    scribble("/check ");
    expect(pupil.games.isGridTooLarge()).toBe(true);
  });
});

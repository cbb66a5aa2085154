// A pupil's progress in the 4,096 characters that a platform keeps. Games would not fit, so it holds where each word
// stands. The marks always fit. Then comes a word or a grid that is half played, and then as much practice as fits.
// Platforms keep this text for years: a new layout takes a new tag.
import { type GameRecord, gameNamed, restoreGame } from "@wordgames/core";
import { addDays, isDay } from "@wordgames/core/daily";
import { practiceCards } from "@wordgames/core/practice";
import type { WordResult } from "@wordgames/core/report";
import type { GameSummary } from "@wordgames/core/statistics";
import { type App, playerOf, today } from "../../app.ts";
import { hashOf } from "../../hash.ts";
import { packJson, unpackJson } from "../../packed-json.ts";
import type { PupilList } from "../pupil/pupil.ts";
import { marksOf } from "../pupil/standing.ts";

const ROOM = 4096;
/** Their marks take 3,334 characters, which leaves room for a word in play. */
export const MOST_WORDS = 10_000;
const TAG = "wg1";
/** No quotes, backslashes or angle brackets, which platforms have been known to change. */
const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const RESULTS = [undefined, "right", "helped", "missed"] as const;
const MARKS_A_DIGIT = 3;
/** A word's age in days stops just short of this. Practice never waits so long, so an older word is due either way. */
const AGES = 12;
const YEAR = 365;

/** All that is kept of a word or a grid in play. */
export type GameInPlay = Pick<GameRecord<string>, "game" | "assisted" | "clueShown" | "previewHidden" | "practice">;

export interface SuspendData {
  readonly text: string;
  /** False if there was no room for the moves of the game in play. */
  readonly hasMoves: boolean;
}

export interface Progress {
  readonly finished: readonly GameSummary[];
  readonly inPlay?: GameInPlay;
}

/** A hand-out is the same whatever the order of its words. */
const wordsOf = ({ entries }: PupilList): string[] => [...entries.keys()].sort();

const signOf = (list: PupilList): string => hashOf([list.id, ...wordsOf(list)].join());

function packMarks(words: readonly string[], marks: ReadonlyMap<string, WordResult>): string {
  const digits = Array.from({ length: Math.ceil(words.length / MARKS_A_DIGIT) }, (_, at) =>
    words
      .slice(at * MARKS_A_DIGIT, (at + 1) * MARKS_A_DIGIT)
      .reduceRight((digit, word) => digit * RESULTS.length + RESULTS.indexOf(marks.get(word)), 0),
  );
  return digits.map((digit) => DIGITS[digit]).join("");
}

function markAt(packed: string, at: number): WordResult | undefined {
  const digit = DIGITS.indexOf(packed.charAt(Math.floor(at / MARKS_A_DIGIT)));
  return RESULTS[Math.floor(digit / RESULTS.length ** (at % MARKS_A_DIGIT)) % RESULTS.length];
}

/** A digit for each word: zero if it was never up for practice, or else how often it has been found, and how long ago. */
function packPractice(words: readonly string[], finished: readonly GameSummary[], day: string): string {
  const recentDays = Array.from({ length: AGES - 1 }, (_, age) => addDays(day, -age));
  const digits = new Map(
    practiceCards(finished, { today: day }).map(({ word, timesFound, game }) => {
      const age = recentDays.includes(game.day) ? recentDays.indexOf(game.day) : AGES - 1;
      return [word, 1 + timesFound * AGES + age];
    }),
  );
  return words.map((word) => DIGITS[digits.get(word) ?? 0]).join("");
}

function packGame({ game, assisted, clueShown, previewHidden, practice }: GameInPlay, room: number): SuspendData {
  const { dictionary: _, clues: __, ...setup } = game.setup;
  function fitted(moves: readonly string[], isAssisted = assisted): string | undefined {
    const text = packJson({
      game: { ...game, setup, moves },
      assisted: isAssisted,
      clueShown,
      previewHidden,
      practice,
    });
    return text.length <= room ? text : undefined;
  }
  const { shortestMoves } = gameNamed(game.game);
  // Shortening the moves takes a replay, which is too slow for every letter of every grid.
  const text = fitted(game.moves) ?? (shortestMoves && fitted(shortestMoves(restoreGame(game))));
  // If its tries are too long to keep, the word starts again, but can no longer be right first time.
  return text ? { text, hasMoves: true } : { text: fitted([], true) ?? "", hasMoves: false };
}

/** Does the work for the finished games once, and gives the text for whichever game is then in play. */
export function suspendDataOf(
  app: App,
  list: PupilList,
  finished: readonly GameSummary[],
): (inPlay?: GameInPlay) => SuspendData {
  const [words, day] = [wordsOf(list), today(app)];
  const head = [TAG, signOf(list), day, packMarks(words, marksOf(list, finished))].join(".");
  const practice = packPractice(words, finished, day);
  return (inPlay) => {
    const game = inPlay ? packGame(inPlay, ROOM - `${head}..`.length) : { text: "", hasMoves: true };
    return { ...game, text: `${head}.${game.text}.${practice}`.slice(0, Math.max(ROOM, head.length)) };
  };
}

/** The fewest games that leave a word with its mark and its place in practice, as each one's result and day. */
function historyOf(mark: WordResult, digit: number, savedOn: string): [result: WordResult, day: string][] {
  const [timesFound, lastDay] = [Math.floor((digit - 1) / AGES), addDays(savedOn, -((digit + AGES - 1) % AGES))];
  if (digit < 1) return [[mark, addDays(savedOn, -YEAR)]];
  const yearsBefore = (years: number): string => addDays(lastDay, -years * YEAR);
  const found = Array.from({ length: timesFound }, (_, at): [WordResult, string] => [
    "right",
    yearsBefore(timesFound - 1 - at),
  ]);
  return [[mark, yearsBefore(timesFound)], ["missed", yearsBefore(timesFound)], ...found];
}

function unpackGame(packed: string): GameInPlay | undefined {
  try {
    return unpackJson<GameInPlay>(packed);
  } catch {
    // There is none, or it is damaged, and the marks are good without it.
    return undefined;
  }
}

/** Its games stand in for those that were played: the report and practice make the same of them. */
export function parseSuspendData(app: App, list: PupilList, text: string): Progress | "other-list" | "unreadable" {
  const [, sign, day = "", marks = "", game = "", practice = ""] =
    RegExp(`^${TAG}\\.([\\w-]+)\\.([\\d-]{10})\\.([\\w-]*)\\.([^.]*)\\.?([\\w-]*)$`).exec(text) ?? [];
  if (sign === undefined || !isDay(day)) return "unreadable";
  if (sign !== signOf(list)) return "other-list";
  const words = wordsOf(list);
  if (marks.length * MARKS_A_DIGIT < words.length) return "unreadable";
  // This computer's clock may be behind the last one's.
  const [savedOn = day] = [day, today(app)].sort();
  const finished = words.flatMap((secret, at) => {
    const mark = markAt(marks, at);
    const history = mark ? historyOf(mark, DIGITS.indexOf(practice.charAt(at)), savedOn) : [];
    return history.map(
      ([result, playedOn], turn): GameSummary => ({
        id: `${at}-${turn}`,
        player: playerOf(app),
        game: list.assignment.game,
        lang: list.assignment.lang,
        secret,
        written: list.entries.get(secret)?.word,
        day: playedOn,
        startedAt: turn,
        finishedAt: turn,
        status: result === "missed" ? "lost" : "won",
        assisted: result === "helped",
        practice: turn > 0 || undefined,
        counted: true,
        modes: [],
        guesses: 1,
        wrong: 0,
      }),
    );
  });
  return { finished, inPlay: unpackGame(game) };
}

// A pupil's visit to a list in a learning platform. Nothing of it is kept in the browser, where the next pupil, a
// namesake or a new attempt would find it.
import type { GameRecord } from "@wordgames/core";
import { DEFAULT_PLAYER_NAME } from "@wordgames/core/records";
import { type GameSummary, summarize } from "@wordgames/core/statistics";
import { printable } from "@wordgames/core/words";
import { type App, playerOf, today } from "../../app.ts";
import { gridSizeOf } from "../../game-words.ts";
import { withCompanions } from "../../keeper.ts";
import type { SeriesKeeper } from "../../series.ts";
import type { PupilGames, PupilList } from "../pupil/pupil.ts";
import { countRight, marksOf } from "../pupil/standing.ts";
import { addAnswers } from "./answers.ts";
import { readValue, type ScormApi, succeeds } from "./api.ts";
import { Connection, type Values } from "./connection.ts";
import { type GameInPlay, type Progress, parseSuspendData, suspendDataOf } from "./suspend-data.ts";

const [DATA, STATUS, SCORE] = ["cmi.suspend_data", "cmi.core.lesson_status", "cmi.core.score.raw"] as const;
/** With the dots of one that is cut short, it is still a name that a game takes. */
const LONGEST_NAME = 60;
/** Every letter in a grid is a move, and a commit for each would hold up the typing. */
const GRID_COMMIT_MS = 5000;

export interface PlatformVisit extends PupilGames {
  /** The application, with the platform's pupil as its player. */
  readonly app: App;
  readonly connection: Connection;
  /** Whether the platform has a mark but has lost what led to it. The mark stays, and so nothing is sent. */
  readonly isMarkLocked: boolean;
  /** Whether the grid in play is too large for the platform, so that it starts again at the next visit. */
  isGridTooLarge(): boolean;
  /** Ends the visit only if everything is saved, and gives whether it did. */
  finish(): boolean;
  /** Sends what is left, as well as it can, and ends the visit. */
  close(): void;
}

/** A platform writes "Last, First". */
function nameOf(given = ""): string {
  return printable(given.replace(/^([^,]*),(.*)$/s, "$2 $1").trim(), LONGEST_NAME).trim() || DEFAULT_PLAYER_NAME;
}

/** SCORM 1.2 has scores from 0 to 100, so the mark is a percentage of the list. */
function markValues(list: PupilList, finished: readonly GameSummary[]): Values {
  const [marks, { size }] = [marksOf(list, finished), list.entries];
  return {
    // Without it a platform may begin a new attempt at the next visit, and the practice would be gone.
    "cmi.core.exit": "suspend",
    [STATUS]: marks.size < size ? "incomplete" : "completed",
    ...(marks.size > 0 && {
      [SCORE]: String(Math.round((10_000 * countRight(marks)) / size) / 100),
      "cmi.core.score.min": "0",
      "cmi.core.score.max": "100",
    }),
  };
}

/** Coming back must not give a try of the test back, or empty a grid. A single word of practice is not worth the room. */
function inPlayOf(record?: GameRecord<string>): GameInPlay | undefined {
  const isBegun = record && (record.game.moves.length > 0 || record.assisted || record.previewHidden);
  if (!isBegun || record.result) return undefined;
  return record.practice && gridSizeOf(record.game.game) === undefined ? undefined : record;
}

function recordOf(app: App, inPlay: GameInPlay): GameRecord<string> {
  const now = app.now().getTime();
  const dealt = { id: "resumed", player: playerOf(app), startedAt: now, updatedAt: now, day: today(app) };
  const place = gridSizeOf(inPlay.game.game) === undefined && { spelling: { size: 1, left: [], missed: [] } };
  return { ...inPlay, ...dealt, words: [], counted: true, ...place };
}

/** As HH:MM:SS. */
function timeSpan(ms: number): string {
  const seconds = Math.max(0, Math.floor(ms / 1000));
  const parts = [Math.min(9999, seconds / 3600), (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
}

/** Undefined if the platform does not say how far the pupil is, since a fresh start could then overwrite a mark. */
export function openVisit(device: App, list: PupilList, api: ScormApi): PlatformVisit | undefined {
  // It fails if the frame was reloaded and the platform is still open, so what counts is whether that answers.
  succeeds(() => api.LMSInitialize(""));
  const [data, status] = [readValue(api, DATA), readValue(api, STATUS)];
  if (data === undefined || status === undefined) return undefined;
  const app = { ...device, player: nameOf(readValue(api, "cmi.core.student_name")) };
  const [read, score = "", openedAt] = [parseSuspendData(app, list, data), readValue(api, SCORE), app.now().getTime()];
  const isDone = ["completed", "passed", "failed"].includes(status);
  const isMarkLocked = read === "unreadable" && isDone && score !== "";
  const progress: Progress = typeof read === "string" ? { finished: [] } : read;
  // A platform may have turned "completed" into "passed" or "failed", by a pass mark of its own.
  const connection = new Connection(api, { [DATA]: data, [STATUS]: isDone ? "completed" : status, [SCORE]: score });

  const finished = [...progress.finished];
  let latest = progress.inPlay && recordOf(app, progress.inPlay);
  let [values, dataWith] = [markValues(list, finished), suspendDataOf(app, list, finished)];
  let isGridTooLarge = false;

  function keep(record: GameRecord<string>): void {
    const game = summarize(record);
    latest = record;
    if (game) {
      finished.push(game);
      [values, dataWith] = [markValues(list, finished), suspendDataOf(app, list, finished)];
    }
    if (isMarkLocked) return;
    if (game) addAnswers(api, list, record, marksOf(list, [game]));
    const data = dataWith(inPlayOf(record));
    const isInGrid = !game && gridSizeOf(record.game.game) !== undefined;
    isGridTooLarge = isInGrid && !data.hasMoves;
    connection.send({ [DATA]: data.text, ...values }, isInGrid ? GRID_COMMIT_MS : 0);
  }

  const close = (): void => connection.close({ "cmi.core.session_time": timeSpan(app.now().getTime() - openedAt) });

  // Moodle calls a visit completed if it ends with no status, and may have missed the last score of the visit before.
  if (!isMarkLocked) connection.send({ [DATA]: dataWith(progress.inPlay).text, ...values });
  return {
    app,
    connection,
    isMarkLocked,
    isGridTooLarge: () => isGridTooLarge,
    finished: async () => [...finished],
    latest: async () => latest,
    newKeeper() {
      const keeper: SeriesKeeper = {
        now: app.now,
        companions: [],
        save: (record) => keep(withCompanions(record, keeper.companions)),
      };
      return keeper;
    },
    finish() {
      const isSaved = connection.commit();
      if (isSaved) close();
      return isSaved;
    },
    close,
  };
}

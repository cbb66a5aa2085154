// The daily puzzles of any date, with how the player stands in each.
import { type GameDefinition, type GameStatus, gameText } from "@wordgames/core";
import { addDays } from "@wordgames/core/daily";
import type { Labelled } from "@wordgames/core/messages";
import { dailyId, isBegun, type StoredRecord } from "@wordgames/core/records";
import { type GameSummary, gamesByPlayer, statistics } from "@wordgames/core/statistics";
import { type App, playerOf, today as todayOf } from "./app.ts";
import { allGames, findGame, titleOf } from "./games.ts";
import { formatDay, otherLanguage } from "./locale.ts";
import { type PlayRequest, wantsHard } from "./request.ts";
import { summaries } from "./saved-games.ts";

export interface PuzzleChoice extends Labelled {
  readonly request: PlayRequest;
}

/** Its `summary` is its status in words. */
export interface DailyPuzzle extends PuzzleChoice {
  readonly game: string;
  readonly status: GameStatus | "new";
  readonly isDone: boolean;
  /** The same puzzle in or out of hard mode, whichever the settings do not ask for. It is offered until it is begun. */
  readonly otherMode?: PuzzleChoice;
}

export interface Day {
  readonly day: string;
  readonly puzzles: readonly DailyPuzzle[];
  /** Such as `2 of 5 done`. */
  readonly progress: string;
}

export interface Dailies {
  readonly today: string;
  /** Days in a row on which any puzzle of the day was played. Each list has a streak apart from this. */
  readonly streak: number;
  /** Today's progress and the streak, with the words' language if it is not the sentences'. */
  readonly summary: string;
  /** A sentence for each of yesterday's puzzles that midnight found half played. */
  readonly leftOver: readonly string[];
  /** The player's finished daily puzzles, in every language and from every list. */
  readonly games: readonly GameSummary[];
  on(day: string): Day;
  /** Adds the name of the words' language, if it is not the sentences'. */
  withLanguage(title: string): string;
}

/** A puzzle from a list is not among the day's own, nor in the archive. */
const isUsual = ({ dailyList }: Pick<GameSummary, "dailyList">): boolean => dailyList === undefined;

function otherModeOf({ messages }: App, title: string, request: PlayRequest): PuzzleChoice {
  const hard = !request.hard;
  const mode = messages.menu.modes[hard ? "hard" : "classic"];
  const label = hard
    ? messages.series.title({ title, hard, evil: false, fair: false, daily: undefined })
    : `${title}, ${mode.label}`;
  return { label, summary: mode.summary, request: { ...request, hard } };
}

/** Sentences about yesterday's puzzles, among some unfinished games, that were begun on their day. */
export function leftOverLines(app: App, unfinished: readonly StoredRecord[]): string[] {
  const yesterday = addDays(todayOf(app), -1);
  return unfinished
    .filter((record) => record.daily === yesterday && record.day === yesterday && isBegun(record))
    .filter((record) => isUsual(record) && findGame(app, record.game.game))
    .map(({ game, day }) => app.texts.daily.leftOver(titleOf(app, game.game), formatDay(day, app.locale, "inYear")));
}

/** The puzzles of `lang`, or else of the language in the settings. */
export async function readDailies(app: App, asked?: string): Promise<Dailies> {
  const { store, messages, texts } = app;
  const [player, today, isKept] = [playerOf(app), todayOf(app), app.save !== false];
  const lang = (await app.loadPack(asked ?? app.prefers?.lang ?? "en", {}))?.lang ?? "en";
  const finished = isKept ? await summaries(app, player, "daily-") : [];
  const games = gamesByPlayer(finished, { today }).flatMap((each) => each.games);
  const usual = games.filter(isUsual);
  const begun = isKept ? [...(await store.unfinished(player))].filter(isBegun) : [];
  const statuses = new Map<string, GameStatus>([
    ...begun.map(({ id }) => [id, "playing"] as const),
    ...usual.map((each) => [dailyId(each.game, each.daily ?? "", each.lang), each.status] as const),
  ]);

  function puzzleOf(game: GameDefinition, day: string): DailyPuzzle {
    const status = statuses.get(dailyId(game.name, day, lang)) ?? "new";
    const label = gameText(game, { messages }).title;
    const hard = status === "new" && wantsHard(app, game);
    const request = { game: game.name, lang, daily: day === today || day, hard };
    return {
      game: game.name,
      status,
      isDone: status !== "new" && status !== "playing",
      label,
      summary: messages.menu.dailyStatus[status],
      request,
      ...(status === "new" && game.options.includes("hard") && { otherMode: otherModeOf(app, label, request) }),
    };
  }

  function on(day: string): Day {
    const puzzles = allGames(app)
      .filter(({ hasDaily }) => hasDaily)
      .map((game) => puzzleOf(game, day));
    return {
      day,
      puzzles,
      progress: texts.daily.progress(puzzles.filter(({ isDone }) => isDone).length, puzzles.length),
    };
  }

  const streak = statistics(usual, { today }).total.dailyStreak;
  const language = otherLanguage(lang, app.locale);
  const withLanguage = (title: string): string => (language ? texts.inLanguage(title, language) : title);
  const summary = [withLanguage(on(today).progress), ...(streak > 0 ? [texts.daily.streak(streak)] : [])].join(", ");
  return { today, streak, summary, leftOver: leftOverLines(app, begun), games, on, withLanguage };
}

/** The first puzzle of a day that is still to be finished. */
export function firstLeft({ puzzles }: Day): DailyPuzzle | undefined {
  return puzzles.find(({ isDone }) => !isDone);
}

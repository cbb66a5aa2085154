// Every screen, with what it is opened on. The command line and the menus reach them in the same ways.
import { type OpenedSeries, type PreparedSeries, playerOf, summaries } from "@wordgames/application";
import type { PuzzleSoFar } from "@wordgames/application/coach";
import type { ReviewedGame } from "@wordgames/application/history";
import type { Player } from "@wordgames/application/players";
import type { Answers, Setup } from "@wordgames/application/setup";
import type { SetupQuestion } from "@wordgames/core/menu";
import type { Labelled } from "@wordgames/core/messages";
import type { GameSummary } from "@wordgames/core/statistics";
import { printable } from "@wordgames/core/words";
import {
  appFor,
  type CoachRequest,
  confirmReading,
  loadEveryLanguage,
  type MenuOptions,
  type PlayerOptions,
  type PlayOptions,
  prepareGame,
  type ReadingList,
  type ReadingShown,
  type ReportRequest,
  type ReviewRequest,
  resumeLatest,
  type StatsOptions,
  withReading,
} from "@wordgames/node";
import type { CoachWithNotes } from "@wordgames/node/coach";
import type { NumberedGames } from "@wordgames/node/history";
import type { LoadedReport } from "@wordgames/node/report";
import { onProgress } from "./progress.ts";

interface StatsSubject {
  readonly games: readonly GameSummary[];
  readonly today: Date;
  /** What to say if there are no games. */
  readonly nothing: string;
  readonly problems: readonly string[];
}

export type Route =
  | { readonly screen: "menu" | "more" | "archive" | "word-file" | "puzzle-code" | "settings" }
  /** With no date, it is today's, whenever that is. */
  | { readonly screen: "day"; readonly day?: string }
  | { readonly screen: "players" | "new-player" }
  | { readonly screen: "player" | "rename" | "merge"; readonly player: Player; readonly others: readonly Player[] }
  | { readonly screen: "setup"; readonly entry: Labelled; readonly setUp: (answers: Answers) => Setup }
  /** `wanted` is the game that waits for the answer, or the menu's options with a file that was just chosen. */
  | {
      readonly screen: "reading";
      readonly step: ReadingShown | ReadingList;
      readonly wanted: PlayOptions | MenuOptions;
    }
  | { readonly screen: "length"; readonly question: SetupQuestion; readonly open: PreparedSeries["open"] }
  | { readonly screen: "play"; readonly opened: OpenedSeries }
  | ({ readonly screen: "history" } & NumberedGames)
  | ({ readonly screen: "review" } & ReviewedGame)
  | ({ readonly screen: "stats" } & StatsSubject)
  | { readonly screen: "coach-games"; readonly games: readonly (Labelled & { readonly game: string })[] }
  | { readonly screen: "coach"; readonly coach: CoachWithNotes; readonly given?: PuzzleSoFar }
  | { readonly screen: "report"; readonly loaded: LoadedReport; readonly byList?: boolean };

/** What a screen is opened on, which is also its component's props. */
export type RouteTo<Name extends Route["screen"]> = Route & { readonly screen: Name };

export async function toGame(options: PlayOptions): Promise<Route> {
  const step = await confirmReading(options);
  if (step.kind !== "confirmed") return { screen: "reading", step, wanted: options };
  const { question, open } = await prepareGame(withReading(options, step), onProgress);
  return question ? { screen: "length", question, open } : { screen: "play", opened: await open() };
}

export async function toSavedGame(options: PlayerOptions): Promise<Route> {
  return { screen: "play", opened: await resumeLatest(options, onProgress) };
}

export async function toStats(options: StatsOptions): Promise<Route> {
  const app = appFor(options);
  const player = options.all ? undefined : playerOf(app);
  const games = await summaries(app, player);
  const nothing = app.messages.statistics.noGames(player && printable(player));
  return { screen: "stats", games, today: app.now(), nothing, problems: app.store.takeProblems() };
}

// A game's first frame waits for none of the modules below.

export async function toSetup(entry: Labelled & { readonly game: string }, options: MenuOptions): Promise<Route> {
  const { prepareSetup } = await import("@wordgames/application/setup");
  const request = { game: entry.game, lang: options.lang };
  return { screen: "setup", entry, setUp: await prepareSetup(appFor(options), request, options.words !== undefined) };
}

export async function toHistory(options: PlayerOptions): Promise<Route> {
  const { numberedGames } = await import("@wordgames/node/history");
  return { screen: "history", ...(await numberedGames(options)) };
}

/** The command `review`: the games to choose from, or one of them. */
export async function toPastGames(request: ReviewRequest): Promise<Route> {
  if (request.list) return toHistory(request);
  const { reviewNumbered } = await import("@wordgames/node/history");
  return { screen: "review", ...(await reviewNumbered(request, onProgress)) };
}

export async function toReview(options: PlayerOptions, id: string): Promise<Route> {
  const { reviewGame } = await import("@wordgames/application/history");
  return { screen: "review", ...(await reviewGame(appFor(options, onProgress), [id])) };
}

export async function toCoach(request: CoachRequest, chosenLang?: string): Promise<Route> {
  const { game, given } = request;
  if (game === undefined) {
    const { coachedGames } = await import("@wordgames/application/coach");
    return { screen: "coach-games", games: coachedGames(appFor(request)) };
  }
  const { coachFor } = await import("@wordgames/node/coach");
  return { screen: "coach", coach: await coachFor({ ...request, game }, chosenLang), given };
}

export async function toReport(request: ReportRequest): Promise<Route> {
  const { reportFor } = await import("@wordgames/node/report");
  return { screen: "report", loaded: await reportFor(request), byList: request.byList };
}

export async function toSettings(): Promise<Route> {
  await loadEveryLanguage();
  return { screen: "settings" };
}

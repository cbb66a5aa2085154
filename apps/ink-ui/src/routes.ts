// Every screen, with what it is opened on. The command line and the menus reach them in the same ways.
import type { SetupQuestion } from "@wordgames/core/menu";
import type { Labelled } from "@wordgames/core/messages";
import {
  type CoachRequest,
  type GameEntry,
  loadEveryLanguage,
  type OpenedSeries,
  type PlayerOptions,
  type PlayRequest,
  type PreparedSeries,
  type PuzzleSoFar,
  prepareSeries,
  type ReportRequest,
  resumeSeries,
  type StatsOptions,
} from "@wordgames/node";
import type { Coach } from "@wordgames/node/coach";
import type { PastGames, ReviewedGame } from "@wordgames/node/history";
import type { LoadedReport } from "@wordgames/node/report";
import { WITH_PROGRESS } from "./progress.ts";

export type Route =
  | { readonly screen: "menu" | "daily" | "players" | "new-player" | "word-file" | "puzzle-code" | "settings" }
  | { readonly screen: "setup"; readonly entry: GameEntry }
  | { readonly screen: "length"; readonly question: SetupQuestion; readonly open: PreparedSeries["open"] }
  | { readonly screen: "play"; readonly opened: OpenedSeries }
  | ({ readonly screen: "history" } & PastGames)
  | { readonly screen: "review"; readonly game: ReviewedGame }
  | { readonly screen: "stats"; readonly options: StatsOptions }
  | { readonly screen: "coach-games"; readonly games: readonly (Labelled & { readonly game: string })[] }
  | { readonly screen: "coach"; readonly coach: Coach; readonly given?: PuzzleSoFar }
  | { readonly screen: "report"; readonly loaded: LoadedReport };

export async function toGame(request: PlayRequest): Promise<Route> {
  const { question, open } = await prepareSeries(request, WITH_PROGRESS);
  return question ? { screen: "length", question, open } : { screen: "play", opened: open() };
}

export async function toSavedGame(options: PlayerOptions): Promise<Route> {
  return { screen: "play", opened: await resumeSeries(options, WITH_PROGRESS) };
}

// A game's first frame waits for none of the modules below.

export async function toHistory(options: PlayerOptions): Promise<Route> {
  const { pastGames } = await import("@wordgames/node/history");
  return { screen: "history", ...pastGames(options) };
}

export async function toReview(request: PlayerOptions & { readonly id?: string }): Promise<Route> {
  const { reviewGame } = await import("@wordgames/node/history");
  return { screen: "review", game: reviewGame(request, WITH_PROGRESS) };
}

export async function toCoach(request: CoachRequest): Promise<Route> {
  const { coachedGames, openCoach } = await import("@wordgames/node/coach");
  const { game, given } = request;
  if (game === undefined) return { screen: "coach-games", games: coachedGames(request) };
  return { screen: "coach", coach: await openCoach({ ...request, game }), given };
}

export async function toReport(request: ReportRequest): Promise<Route> {
  const { loadReport } = await import("@wordgames/node/report");
  return { screen: "report", loaded: await loadReport(request) };
}

export async function toSettings(): Promise<Route> {
  await loadEveryLanguage();
  return { screen: "settings" };
}

import { gameText } from "@wordgames/core";
import type { GameStatistics, HistogramBin } from "@wordgames/core/statistics";
import type { App } from "./app.ts";
import { findGame } from "./games.ts";

/** The heading of a game's chart of wins. */
export function histogramTitle(app: Pick<App, "messages" | "games">, game: string, figures: GameStatistics): string {
  const own = findGame(app, game) && gameText(game, app).histogramTitle;
  return own ?? app.messages.statistics.histograms[figures.histogramCounts];
}

/** A chart with no wins in it is not worth showing. */
export const hasWins = (bins: readonly HistogramBin[]): boolean => bins.some(({ count }) => count > 0);

import { gameText } from "@wordgames/core";
import type { GameStatistics, HistogramBin } from "@wordgames/core/statistics";
import type { App } from "./app.ts";

/** The heading of a game's chart of wins. */
export function histogramTitle({ messages }: Pick<App, "messages">, game: string, figures: GameStatistics): string {
  return gameText(game, { messages }).histogramTitle ?? messages.statistics.histograms[figures.histogramCounts];
}

/** A chart with no wins in it is not worth showing. */
export const hasWins = (bins: readonly HistogramBin[]): boolean => bins.some(({ count }) => count > 0);

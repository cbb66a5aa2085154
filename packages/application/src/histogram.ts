import { gameText } from "@wordgames/core";
import type { GameStatistics } from "@wordgames/core/statistics";
import type { App } from "./app.ts";

/** The heading of a game's chart of wins. */
export function histogramTitle({ messages }: Pick<App, "messages">, game: string, figures: GameStatistics): string {
  return gameText(game, { messages }).histogramTitle ?? messages.statistics.histograms[figures.histogramCounts];
}

import { histogramTitle, titleOf } from "@wordgames/application";
import { figuresOf, type GameSummary, gamesByPlayer, statistics, type Tally } from "@wordgames/core/statistics";
import { printable } from "@wordgames/core/words";
import { drawHistogram } from "../screen/histogram.ts";
import { pad } from "../screen/output.ts";
import type { Ui } from "../ui.ts";

const LABEL_WIDTH = 16;

/** The figures and the histogram of each game that the player has finished, then their total if there are several. */
export function playerText(player: string, summaries: readonly GameSummary[], today: string, ui: Ui): string[] {
  const says = ui.messages.statistics;
  const { games, total } = statistics(summaries, { today, games: ui.games });
  if (total.played === 0) return [says.noGames(printable(player)), ui.texts.statistics.everyone];
  const sections = Object.entries(games).flatMap(([name, game]) => {
    if (!game?.played) return [];
    const chart = drawHistogram(histogramTitle(ui, name, game), game.histogram);
    return [[...section(titleOf(ui, name), game, ui), ...chart]];
  });
  if (sections.length > 1) sections.push(section(says.allGames, total, ui));
  return [says.heading(printable(player)), ...sections.flat()];
}

/** Each player's statistics, then what a teacher wants of the whole class. */
export function everyoneText(summaries: readonly GameSummary[], today: string, ui: Ui): string[] {
  const says = ui.messages.statistics;
  const players = gamesByPlayer(summaries);
  if (players.length === 0) return [says.noGames(undefined)];
  return [
    ...players.flatMap(({ player, games }) => [...playerText(player, games, today, ui), ""]),
    says.everyone(players.length),
    ...figuresOf(statistics(summaries, { today }).total, ui)
      .filter(({ id }) => id === "played" || id === "won" || id === "missed")
      .map(row),
  ];
}

function section(title: string, tally: Tally, ui: Ui): string[] {
  return ["", title, ...figuresOf(tally, ui).map(row)];
}

function row({ label, value }: { label: string; value: string }): string {
  return `  ${pad(label, LABEL_WIDTH - 1)} ${value}`;
}

import { bundledGames } from "@wordgames/core";
import { englishMessages } from "@wordgames/core/messages";
import {
  figuresOf,
  type GameSummary,
  gamesByPlayer,
  type HistogramBin,
  statistics,
  type Tally,
} from "@wordgames/core/statistics";
import { printable } from "@wordgames/core/words";

const LABEL_WIDTH = 16;
const LONGEST_BAR = 30;
const says = englishMessages.statistics;

/** The figures and the histogram of each game that the player has finished, then their total if there are several. */
export function playerText(player: string, summaries: readonly GameSummary[], today: string): string[] {
  const { games, total } = statistics(summaries, { today });
  if (total.played === 0) return [says.noGames(printable(player)), "For every player's games: wordgames stats --all"];
  const sections = bundledGames.flatMap(({ name, title }) => {
    const game = games[name];
    if (!game?.played) return [];
    const chart = game.won > 0 ? [`  ${says.histograms[game.histogramCounts]}`, ...bars(game.histogram)] : [];
    return [[...section(title, game), ...chart]];
  });
  if (sections.length > 1) sections.push(section(says.allGames, total));
  return [says.heading(printable(player)), ...sections.flat()];
}

/** Each player's statistics, then what a teacher wants of the whole class. */
export function everyoneText(summaries: readonly GameSummary[], today: string): string[] {
  const players = gamesByPlayer(summaries);
  if (players.length === 0) return [says.noGames(undefined)];
  return [
    ...players.flatMap(({ player, games }) => [...playerText(player, games, today), ""]),
    says.everyone(players.length),
    ...figuresOf(statistics(summaries, { today }).total)
      .filter(({ id }) => id === "played" || id === "won" || id === "missed")
      .map(row),
  ];
}

function section(title: string, tally: Tally): string[] {
  return ["", title, ...figuresOf(tally).map(row)];
}

function row({ label, value }: { label: string; value: string }): string {
  return `  ${label.padEnd(LABEL_WIDTH)}${value}`;
}

function bars(bins: readonly HistogramBin[]): string[] {
  const scale = Math.min(1, LONGEST_BAR / Math.max(...bins.map(({ count }) => count)));
  return bins.map(({ label, count }) => {
    const bar = count > 0 ? ` ${"#".repeat(Math.max(1, Math.round(count * scale)))} ${count}` : "";
    return `    ${label.padEnd(2)} |${bar}`;
  });
}

import {
  deriveStatistics,
  GAMES,
  type GameSummary,
  gamesByPlayer,
  type HistogramBin,
  histogramTitle,
  MISSED_WORDS_LABEL,
  missedWordsText,
  noGamesText,
  plural,
  printable,
  statisticsFigures,
  type Tally,
} from "@wordgames/core/internal";

const LABEL_WIDTH = 16;
const LONGEST_BAR = 30;

/** The figures and the histogram of each game that the player has finished, then their total if there are several. */
export function playerText(player: string, summaries: readonly GameSummary[], today: string): string[] {
  const { games, total } = deriveStatistics(summaries, today);
  if (total.played === 0) return [noGamesText(player), "For every player's games: wordgames stats --all"];
  const sections = Object.values(GAMES)
    .filter(({ name }) => games[name].played > 0)
    .map(({ name, title }) => [
      ...section(title, games[name]),
      ...(games[name].won > 0 ? [`  ${histogramTitle(name)}`, ...bars(games[name].histogram)] : []),
    ]);
  if (sections.length > 1) sections.push(section("All games", total));
  return [`Statistics for ${printable(player)}`, ...sections.flat()];
}

/** Each player's statistics, then what a teacher wants of the whole class. */
export function everyoneText(summaries: readonly GameSummary[], today: string): string[] {
  const players = gamesByPlayer(summaries);
  if (players.length === 0) return [noGamesText()];
  const { total } = deriveStatistics(summaries, today);
  return [
    ...players.flatMap(({ player, games }) => [...playerText(player, games, today), ""]),
    `Everyone (${plural(players.length, "player")})`,
    ...statisticsFigures(total)
      .filter(({ id }) => id === "played" || id === "won")
      .map(row),
    ...missedRows(total),
  ];
}

function section(title: string, tally: Tally): string[] {
  return ["", title, ...statisticsFigures(tally).map(row), ...missedRows(tally)];
}

function missedRows({ missed }: Tally): string[] {
  return missed.length > 0 ? [row({ label: MISSED_WORDS_LABEL, value: missedWordsText(missed) })] : [];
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

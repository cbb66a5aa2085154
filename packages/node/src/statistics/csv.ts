import { localDay } from "@wordgames/core/daily";
import { csvText } from "@wordgames/core/report";
import { type GameSummary, gamesByPlayer } from "@wordgames/core/statistics";

const COLUMNS: Readonly<Record<string, (game: GameSummary) => string | number | undefined>> = {
  player: ({ player }) => player,
  date: ({ day }) => day,
  game: ({ game }) => game,
  mode: ({ modes }) => modes.join(" "),
  word: ({ secret }) => secret,
  result: ({ status }) => status,
  guesses: ({ guesses }) => guesses,
  wrong: ({ wrong }) => wrong,
  score: ({ score }) => score,
  assisted: ({ assisted }) => (assisted ? "yes" : "no"),
  daily: ({ daily }) => daily,
  finished: ({ finishedAt }) => localTime(new Date(finishedAt)),
};

/** A header, then a row for each counted game, by player and then by time. No cell can be read as a formula. */
export function statisticsCsv(summaries: readonly GameSummary[]): string {
  const columns = Object.values(COLUMNS);
  const rows = gamesByPlayer(summaries).flatMap(({ player, games }) =>
    games.map((game) => {
      const named = { ...game, player };
      return columns.map((column) => column(named));
    }),
  );
  return csvText([Object.keys(COLUMNS), ...rows]);
}

function localTime(moment: Date): string {
  const parts = [moment.getHours(), moment.getMinutes(), moment.getSeconds()];
  return `${localDay(moment)} ${parts.map((part) => String(part).padStart(2, "0")).join(":")}`;
}

import { localDay } from "@wordgames/core/daily";
import { type GameSummary, gamesByPlayer } from "@wordgames/core/statistics";
import { printable } from "@wordgames/core/words";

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
      return columns.map((column) => cell(String(column(named) ?? ""))).join(",");
    }),
  );
  const text = `${[Object.keys(COLUMNS).join(","), ...rows].join("\n")}\n`;
  // Without a byte order mark, Excel reads Zoë as ZoÃ«.
  return /[^ -~\n]/.test(text) ? `\ufeff${text}` : text;
}

function localTime(moment: Date): string {
  const parts = [moment.getHours(), moment.getMinutes(), moment.getSeconds()];
  return `${localDay(moment)} ${parts.map((part) => String(part).padStart(2, "0")).join(":")}`;
}

function cell(value: string): string {
  if (/^(?:[a-z0-9][a-z0-9 :-]*)?$/i.test(value)) return value;
  // Where the list separator is a semicolon, a spreadsheet starts a new cell after one, quoted or not.
  const text = printable(value).replace(/(^|[;,])(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

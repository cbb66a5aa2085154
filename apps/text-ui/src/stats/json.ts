import {
  deriveStatistics,
  GAMES,
  type GameSummary,
  gamesByPlayer,
  type Statistics,
  type Tally,
} from "@wordgames/core/internal";

type PlayerJson = { readonly player: string } & Pick<Statistics, "games" | "total">;

export function playerJson(player: string, summaries: readonly GameSummary[], today: string): PlayerJson {
  const { games, total } = deriveStatistics(summaries, today);
  return { player, games, total };
}

/** `games` adds everyone together, but a streak belongs to one player, so there it is the longest that anyone has. */
export function everyoneJson(
  summaries: readonly GameSummary[],
  today: string,
): { games: Record<string, Tally>; players: PlayerJson[] } {
  const players = gamesByPlayer(summaries).map(({ player, games }) => playerJson(player, games, today));
  const together = deriveStatistics(summaries, today).games;
  const games = Object.values(GAMES).map(({ name }) => {
    const streaks = (["streak", "bestStreak", "dailyStreak", "bestDailyStreak"] as const).map((streak) => [
      streak,
      Math.max(0, ...players.map(({ games }) => games[name][streak])),
    ]);
    return [name, { ...together[name], ...Object.fromEntries(streaks) }];
  });
  return { games: Object.fromEntries(games), players };
}

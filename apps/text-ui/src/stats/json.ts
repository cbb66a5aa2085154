import { type GameSummary, gamesByPlayer, type Statistics, statistics } from "@wordgames/core/statistics";
import { ownGames } from "@wordgames/node";

type PlayerJson = { readonly player: string } & Pick<Statistics<string>, "games" | "total">;

export function playerJson(player: string, summaries: readonly GameSummary[], today: string): PlayerJson {
  const { games, total } = statistics(summaries, { today, games: ownGames() });
  return { player, games, total };
}

export function everyoneJson(
  summaries: readonly GameSummary[],
  today: string,
): Pick<Statistics<string>, "games"> & { players: PlayerJson[] } {
  const players = gamesByPlayer(summaries).map(({ player, games }) => playerJson(player, games, today));
  return { games: statistics(summaries, { today, games: ownGames() }).games, players };
}

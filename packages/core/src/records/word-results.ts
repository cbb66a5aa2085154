import { findGame, type OwnGames } from "../games/catalogue.ts";
import type { GameSummary } from "./game-summary.ts";

/** How a player did on a word: found it unaided, found it with a hint, a clue or too many tries, or did not find it. */
export type WordResult = "right" | "helped" | "missed";

/** What a game says of its word. Of several boards, it tells only of the words that were missed. */
export function wordResults(summary: GameSummary, options: OwnGames): [word: string, result: WordResult][] {
  const { game, secret, status, assisted, wrong, missed } = summary;
  if (missed) return missed.map((word) => [word, "missed"]);
  if (status !== "won") return [[secret, "missed"]];
  const isHelped = assisted || wrong > (findGame(game, options)?.mostWrongUnaided ?? Infinity);
  return [[secret, isHelped ? "helped" : "right"]];
}

/** Games that are dated after today were played under a wrong clock. They go first, or they would stay the latest for years. */
export function withFutureFirst(games: readonly GameSummary[], today: string): GameSummary[] {
  return [...games.filter(({ day }) => day > today), ...games.filter(({ day }) => day <= today)];
}

import type { GameName } from "../games/game.ts";
import type { GameResult } from "./game-result.ts";
import { playerKey } from "./player-key.ts";
import type { GameRecord } from "./record.ts";
import type { StoredRecord } from "./stored-record.ts";

/** A finished game, as much of it as statistics need. */
export interface GameSummary
  extends GameResult,
    Pick<GameRecord, "id" | "player" | "startedAt" | "day" | "daily" | "assisted" | "counted"> {
  readonly game: GameName;
  /** The variation that was played, if any. */
  readonly modes: readonly ("evil" | "hard" | "fair")[];
  readonly finishedAt: number;
  /** How many guesses were made, right or wrong. */
  readonly guesses: number;
}

export function summarize(record: StoredRecord, { status, secret, wrong, score }: GameResult): GameSummary {
  const { id, player, startedAt, updatedAt: finishedAt, day, daily, assisted, counted, lists } = record;
  const { game, setup, moves } = record.game;
  const modes: GameSummary["modes"][number][] = [];
  if (lists.evil) modes.push("evil");
  if (setup.hard) modes.push("hard");
  if (setup.bank) modes.push("fair");
  const guesses = moves.length;
  return {
    id,
    player,
    game,
    modes,
    startedAt,
    finishedAt,
    day,
    daily,
    status,
    secret,
    guesses,
    wrong,
    score,
    assisted,
    counted,
  };
}

/** The games that count, in the order in which they ended. */
export function countedGames(summaries: readonly GameSummary[]): GameSummary[] {
  return summaries
    .filter(({ counted }) => counted)
    .sort((a, b) => a.finishedAt - b.finishedAt || a.startedAt - b.startedAt || (a.id < b.id ? -1 : 1));
}

/** Each player's counted games, in order of name. A player goes by the spelling of their latest game. */
export function gamesByPlayer(summaries: readonly GameSummary[]): { player: string; games: GameSummary[] }[] {
  const players = new Map<string, { player: string; games: GameSummary[] }>();
  const keys = new Map<string, string>();
  for (const summary of countedGames(summaries)) {
    const key = keys.get(summary.player) ?? playerKey(summary.player);
    keys.set(summary.player, key);
    const games = players.get(key)?.games ?? [];
    games.push(summary);
    players.set(key, { player: summary.player, games });
  }
  // Decomposed, É sorts among the Es.
  return [...players].sort(([a], [b]) => (a.normalize("NFD") < b.normalize("NFD") ? -1 : 1)).map(([, group]) => group);
}

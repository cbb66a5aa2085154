import { type App, type Due, playerOf } from "@wordgames/application";
import { useCallback } from "preact/hooks";
import { useLoaded } from "./use-loaded.ts";
import { useToday } from "./use-today.ts";

/** The count of words to practise needs all of a player's games. With more than these, it would hold up the first tap. */
const MOST_GAMES_COUNTED = 3000;

interface GamesPlayed {
  readonly hasGames?: boolean;
  readonly due?: Due;
}

async function lookAtGames(app: App): Promise<GamesPlayed> {
  const games = await app.store.countFinished(playerOf(app), MOST_GAMES_COUNTED + 1);
  if (games === 0 || games > MOST_GAMES_COUNTED) return { hasGames: games > 0 };
  const module = await import("@wordgames/application/practice").catch(() => undefined);
  return { hasGames: true, due: await module?.practiceOf(app) };
}

/** A menu does not wait for this, and does without the count if its code cannot be fetched. */
export function useGamesPlayed(app: App): GamesPlayed {
  const today = useToday();
  // biome-ignore lint/correctness/useExhaustiveDependencies: on a new day more words are due
  return useLoaded(useCallback(() => lookAtGames(app), [app, today])) ?? {};
}

import { gameNamed } from "./catalogue.ts";
import type { Game, GameSetup } from "./game.ts";
import { replay } from "./replay.ts";

/** For tests: a bundled game after some moves. */
export function played(name: string, setup: GameSetup, moves: readonly string[] = []): Game<string> {
  return replay(gameNamed(name), { setup, moves });
}

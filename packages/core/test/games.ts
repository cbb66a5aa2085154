import type { Game, GameSetup } from "../src/engine/game.ts";
import { replay } from "../src/engine/replay.ts";
import { gameNamed } from "../src/games/catalogue.ts";

/** A bundled game after some moves. */
export function played(name: string, setup: GameSetup, moves: readonly string[] = []): Game<string> {
  return replay(gameNamed(name), { setup, moves });
}

import type { Game, GameSetup } from "../engine/game.ts";
import { replay } from "../engine/replay.ts";
import { gameNamed } from "./catalogue.ts";

/** For tests: a bundled game after some moves. */
export function played(name: string, setup: GameSetup, moves: readonly string[] = []): Game<string> {
  return replay(gameNamed(name), { setup, moves });
}

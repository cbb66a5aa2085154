import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { exportPlayer } from "@wordgames/application/players";
import { printable } from "@wordgames/core/words";
import { appFor } from "../app.ts";
import { textsFor } from "../languages.ts";
import type { PlayerOptions } from "../play/request.ts";
import { writeOutput } from "../write-output.ts";

/** Writes a player's games to a new file in the working folder, and gives sentences that say where. */
export async function exportToFile(options: PlayerOptions, player: string): Promise<string[]> {
  const app = appFor(options);
  const { text, fileName } = await exportPlayer(app, player);
  let out = resolve(fileName);
  for (let copy = 2; existsSync(out); copy++) out = resolve(fileName.replace(/\.json$/, `-${copy}.json`));
  writeOutput(text, { ...options, out });
  return [textsFor(options).playersCommand.exported(printable(out)), ...app.store.takeProblems()];
}

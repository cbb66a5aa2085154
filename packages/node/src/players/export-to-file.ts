import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { exportPlayer } from "@wordgames/application/players";
import { printable } from "@wordgames/core/words";
import { appFor } from "../app.ts";
import { textsFor } from "../languages.ts";
import type { PlayerOptions } from "../play/request.ts";
import { writeOutput } from "../write-output.ts";

function freePath(fileName: string): string {
  let path = resolve(fileName);
  for (let copy = 2; existsSync(path); copy++) path = resolve(fileName.replace(/\.json$/, `-${copy}.json`));
  return path;
}

/** Writes a player's games to `path`, or else to a new file in the working folder, and gives sentences that say where. */
export async function exportToFile(options: PlayerOptions, player: string, path?: string): Promise<string[]> {
  const [app, says] = [appFor(options), textsFor(options).playersCommand];
  const { text, fileName } = await exportPlayer(app, player);
  const out = path ?? freePath(fileName);
  if (existsSync(out) && !(await app.ask?.({ text: says.askReplace(printable(out)), usual: false }))) return [];
  writeOutput(text, { ...options, out });
  return [says.exported(printable(out)), ...app.store.takeProblems()];
}

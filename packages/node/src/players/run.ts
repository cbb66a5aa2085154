// `players` and the commands under it, which print alike in both front ends.
import { UsageError } from "@wordgames/application";
import {
  deletePlayer,
  exportPlayer,
  listPlayers,
  mergePlayers,
  type PlayersChanged,
  renamePlayer,
} from "@wordgames/application/players";
import { printable } from "@wordgames/core/words";
import { appFor } from "../app.ts";
import { textsFor } from "../languages.ts";
import { columns, print, printJson, printNotes } from "../output.ts";
import type { PlayerOptions } from "../play/request.ts";
import { writeOutput } from "../write-output.ts";
import { exportToFile } from "./export-to-file.ts";

export interface PlayersRequest extends PlayerOptions {
  readonly yes?: boolean;
  readonly out?: string;
}

type PlayersCommand = (request: PlayersRequest, player: string, other: string) => Promise<void>;

export async function runList(request: PlayersRequest): Promise<void> {
  const app = appFor(request);
  const players = await listPlayers(app);
  printNotes(app.store.takeProblems());
  if (request.json) printJson({ players: players.map(({ player, played }) => ({ player, played })) });
  else
    print(
      players.length > 0 ? columns(players.map(({ label, summary }) => [label, summary])) : [app.texts.players.none],
    );
}

async function report(request: PlayersRequest, { lines }: PlayersChanged): Promise<void> {
  if (request.json) await runList(request);
  else print(lines);
}

export const COMMANDS: Readonly<Record<"rename" | "merge" | "export" | "delete", PlayersCommand>> = {
  rename: async (request, from, to) => report(request, await renamePlayer(appFor(request), from, to)),
  // Typing both names is deliberate enough, and no game is lost.
  merge: async (request, from, into) => report(request, await mergePlayers(appFor(request), from, into, true)),
  async delete(request, player) {
    if (!request.yes && !request.ask)
      throw new UsageError(textsFor(request).playersCommand.needsYes(printable(player)));
    await report(request, await deletePlayer(appFor(request), player, request.yes));
  },
  async export(request, player) {
    const app = appFor(request);
    if (request.ask) return print(await exportToFile(request, player, request.out));
    writeOutput((await exportPlayer(app, player)).text, request);
    printNotes(app.store.takeProblems());
  },
};

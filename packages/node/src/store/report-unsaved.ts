import { gameText } from "@wordgames/core";
import type { StoredRecord } from "@wordgames/core/records";
import { printable } from "@wordgames/core/words";
import type { FolderStore } from "./store.ts";

const ENDINGS = { won: "won", lost: "lost", quit: "given up" };

/** An unfinished game keeps its secret. */
function describe({ player, game, result }: StoredRecord): string {
  const state = result ? `"${printable(result.secret)}" ${ENDINGS[result.status]}` : "unfinished";
  return `  ${printable(player)}: ${gameText(game.game).title}, ${state}`;
}

/** For the end of the process: tries once more to save what the disk refused, and lists the rest on standard error. */
export function reportUnsaved({ home, backlog }: FolderStore): void {
  backlog.retry({ all: true });
  const { games } = backlog;
  const cause = games.at(-1)?.cause;
  if (cause === undefined) return;
  const heading = `warning: Still not saved in ${printable(home)}, because ${cause}:`;
  process.stderr.write(`${[heading, ...games.map(({ record }) => describe(record))].join("\n")}\n`);
}

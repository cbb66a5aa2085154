import { titleOf } from "@wordgames/application";
import { printable } from "@wordgames/core/words";
import { messagesFor } from "../languages.ts";
import { ownGames } from "../plugins.ts";
import { causeOf } from "./problems.ts";
import type { FolderStore } from "./store.ts";

/** For the end of the process: tries once more to save what the disk refused, and lists the rest on standard error. */
export function reportUnsaved({ home, backlog, problems: { texts, language } }: FolderStore): void {
  backlog.retry({ all: true });
  const last = backlog.games.at(-1);
  if (last === undefined) return;
  const [says, messages] = [texts.dataFolder, messagesFor(language)];
  const rows = backlog.games.map(({ record: { player, game, result } }) => {
    // An unfinished game keeps its secret.
    const state = result ? says.endings[result.status](printable(result.secret)) : says.unfinished;
    return `  ${printable(player)}: ${titleOf({ messages, games: ownGames() }, game.game)}, ${state}\n`;
  });
  process.stderr.write(`warning: ${says.stillUnsaved(printable(home), causeOf(last.error, texts))}\n${rows.join("")}`);
}

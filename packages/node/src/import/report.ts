import type { NamedSource } from "@wordgames/application/transfer";
import { plural } from "@wordgames/core/messages";
import { type PlayerImport, playerKey } from "@wordgames/core/records";
import { printable } from "@wordgames/core/words";

type Part = PlayerImport<NamedSource>;

const quoted = (text: string): string => `"${printable(text)}"`;

function totals(parts: readonly Part[]): { added: number; alreadyThere: number } {
  const sum = (key: "added" | "alreadyThere"): number => parts.reduce((count, part) => count + part[key].length, 0);
  return { added: sum("added"), alreadyThere: sum("alreadyThere") };
}

export function importJson(parts: readonly Part[]): object {
  const players = parts.map((part) => {
    const { source, name, player, reason } = part;
    return { source: source.path, name, player, reason, ...totals([part]) };
  });
  return { ...totals(parts), players };
}

export function importLines(parts: readonly Part[], isDryRun: boolean): string[] {
  const rows = parts.map(({ source, name, player, added, alreadyThere }) => {
    const who = playerKey(name) === playerKey(player) ? quoted(player) : `${quoted(name)} as ${quoted(player)}`;
    return `${printable(source.path)}: ${who}, ${added.length} new, ${alreadyThere.length} already there`;
  });
  const { added, alreadyThere } = totals(parts);
  return [...rows, `${isDryRun ? "Would add" : "Added"} ${plural(added, "game")}. Already there: ${alreadyThere}.`];
}

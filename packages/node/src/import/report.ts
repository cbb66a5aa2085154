import type { NamedSource } from "@wordgames/application/transfer";
import { type PlayerImport, playerKey } from "@wordgames/core/records";
import { printable } from "@wordgames/core/words";
import type { CommandLineTexts } from "@wordgames/languages/en/texts/command-line";

type Part = PlayerImport<NamedSource>;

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

export function importLines(
  parts: readonly Part[],
  isDryRun: boolean,
  { importCommand: says }: CommandLineTexts,
): string[] {
  const rows = parts.map(({ source, name, player, added, alreadyThere }) => {
    const who =
      playerKey(name) === playerKey(player)
        ? says.player(printable(player))
        : says.renamed(printable(name), printable(player));
    return says.row(printable(source.path), who, added.length, alreadyThere.length);
  });
  const { added, alreadyThere } = totals(parts);
  return [...rows, (isDryRun ? says.wouldAdd : says.added)(added, alreadyThere)];
}

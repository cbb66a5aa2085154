import { type PlayerImport, playerKey } from "@wordgames/core/records";
import { printable } from "@wordgames/core/words";
import type { PathSource } from "./sources.ts";

type Part = PlayerImport<PathSource>;

const quoted = (text: string): string => `"${printable(text)}"`;
const games = (count: number, kind = ""): string => `${count} ${kind}${count === 1 ? "game" : "games"}`;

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
  return [...rows, `${isDryRun ? "Would add" : "Added"} ${games(added)}. Already there: ${alreadyThere}.`];
}

/** What the user should know of a decision, since only they can tell whether it was right. */
function notesOn({ source, name, player, reason, alreadyThere, repeats }: Part): string[] {
  const who = `${quoted(name)} in ${printable(source.path)}`;
  const holder = alreadyThere.findLast((record) => playerKey(record.player) !== playerKey(player))?.player;
  return [
    reason === "same-name" &&
      `There is no telling whether ${who} is the ${quoted(name)} who has other games here. They are taken as one player.`,
    reason === "namesake" &&
      `${who} is kept apart as ${quoted(player)}: another of that name has played the same puzzle differently.`,
    reason === "nameless" && "Games that have no player's name are kept apart, by folder. --as NAME gives them one.",
    reason === "asked" &&
      holder !== undefined &&
      `Games of ${who} are already here as ${quoted(holder)}, and stay that player's.`,
    repeats > 0 &&
      `${quoted(player)} had played ${repeats} of these daily puzzles already. A second go is kept, but not counted.`,
  ].filter((note) => note !== false);
}

export function importNotes(parts: readonly Part[], sources: readonly PathSource[]): string[] {
  const unfinished = sources.flatMap(({ records }) => records.filter(({ result }) => !result)).length;
  return [
    ...new Set(parts.flatMap(notesOn)),
    ...(unfinished > 0 ? [`Left out: ${games(unfinished, "unfinished ")}.`] : []),
  ];
}

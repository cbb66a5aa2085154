// Games into the store from elsewhere, and out of it as a file.
import { exportFile, type ImportSource, type PlayerImport, planImport, playerKey } from "@wordgames/core/records";
import { printable } from "@wordgames/core/words";
import type { App } from "./app.ts";
import { DataError } from "./errors.ts";
import { readLists } from "./saved-games.ts";
import type { Store } from "./store.ts";

export interface NamedSource extends ImportSource {
  /** Where it was found, as the user would write it. */
  readonly path: string;
}

export interface Imported {
  /** What became of each name's games in each source. */
  readonly parts: readonly PlayerImport<NamedSource>[];
  /** The decisions that only the user can confirm, and what was left out. */
  readonly notes: readonly string[];
}

const quoted = (text: string): string => `"${printable(text)}"`;

/** Every player's finished games, as the text of a file. */
export async function exportGames({ store }: App): Promise<string> {
  const records = [...(await store.finished())];
  return exportFile(records, await readLists(store, records));
}

function notesOn({ source, name, player, reason, alreadyThere, repeats }: PlayerImport<NamedSource>): string[] {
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

/** Adds a part's games with their word lists, and gives the part without any game whose id turned out to be taken. */
async function addGames(store: Store, part: PlayerImport<NamedSource>): Promise<PlayerImport<NamedSource>> {
  const copied = new Map<string, string>();
  // A list that is lost keeps its name, since the game's result still counts.
  const copy = (name: string): string => {
    const words = copied.has(name) ? undefined : part.source.readList(name);
    copied.set(name, words ? store.addList(words) : (copied.get(name) ?? name));
    return copied.get(name) as string;
  };
  const added = [];
  for (const record of part.added) {
    const names = Object.entries(record.lists).map(([role, name]) => [role, name && copy(name)]);
    if (await store.add({ ...record, lists: { ...record.lists, ...Object.fromEntries(names) } })) added.push(record);
  }
  return { ...part, added };
}

/** Adds the finished games that are not here already. Throws a DataError if they cannot be saved. */
export async function importGames(
  { store }: App,
  sources: readonly NamedSource[],
  { as, dryRun }: { readonly as?: string; readonly dryRun?: boolean } = {},
): Promise<Imported> {
  const plan = planImport([...(await store.unfinished()), ...(await store.finished())], sources, { as });
  const parts = [];
  try {
    for (const part of plan) parts.push(dryRun ? part : await addGames(store, part));
  } catch (error) {
    const cure = "Import again once they can be: no game will count twice.";
    throw error instanceof DataError ? new DataError(`${error.message} ${cure}`) : error;
  }
  const unfinished = sources.flatMap(({ records }) => records.filter(({ result }) => !result)).length;
  const leftOut = unfinished > 0 ? [`Left out: ${unfinished} unfinished ${unfinished === 1 ? "game" : "games"}.`] : [];
  return { parts, notes: [...store.takeProblems(), ...new Set(parts.flatMap(notesOn)), ...leftOut] };
}

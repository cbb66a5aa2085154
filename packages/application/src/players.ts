// Looking after players: who they are, and renaming, merging, deleting and exporting them.
import type { Labelled } from "@wordgames/core/messages";
import { DEFAULT_PLAYER_NAME, playerKey } from "@wordgames/core/records";
import { gamesByPlayer } from "@wordgames/core/statistics";
import { printable } from "@wordgames/core/words";
import { type App, givenName, isSameName, playerOf, today } from "./app.ts";
import { backUp } from "./backup.ts";
import { UsageError } from "./errors.ts";
import { type Moved, moveGames } from "./move-games.ts";
import { requireName } from "./naming.ts";
import { hasPlayed, knownPlayers, summaries } from "./saved-games.ts";

export interface Player extends Labelled {
  readonly player: string;
  /** Their games that statistics count. */
  readonly played: number;
  readonly isPlaying: boolean;
}

export type PlayerAction = "choose" | "rename" | "merge" | "export" | "delete";

export interface PlayersChanged {
  /** Who is playing now. */
  readonly player: string | undefined;
  /** What was done, and anything that could not be read. It is empty if the user said no. */
  readonly lines: readonly string[];
}

/** Everyone who has played or has been named here, in order of name. */
export async function listPlayers(app: App): Promise<Player[]> {
  const says = app.texts.players;
  const counts = new Map(
    gamesByPlayer(await summaries(app)).map(({ player, games }) => [playerKey(player), games.length]),
  );
  const named = [...(await app.store.addedPlayers()), ...[givenName(app.player)].filter((name) => name !== undefined)];
  const players = [];
  for (const player of await knownPlayers(app, ...named)) {
    if (!named.some((name) => isSameName(name, player)) && !(await hasPlayed(app, player))) continue;
    const [played, isPlaying] = [counts.get(playerKey(player)) ?? 0, isSameName(player, playerOf(app))];
    const summary = [says.played(played), ...(isPlaying ? [says.isPlaying] : [])].join(", ");
    players.push({ player, played, isPlaying, label: printable(player), summary });
  }
  return players;
}

/** What can be done with one of the players. */
export function actionsFor(app: App, { isPlaying }: Player, count: number): (Labelled & { action: PlayerAction })[] {
  const canChange = app.save !== false;
  const offered = {
    choose: !isPlaying,
    rename: canChange,
    merge: canChange && count > 1,
    export: true,
    delete: canChange,
  };
  const actions = (Object.keys(offered) as PlayerAction[]).filter((action) => offered[action]);
  return actions.map((action) => ({ action, ...app.texts.players.actions[action] }));
}

async function findPlayer(app: App, name: string): Promise<string | undefined> {
  const others = [app.player, app.remembered.get()].map(givenName).filter((each) => each !== undefined);
  return (await knownPlayers(app, ...others)).find((known) => isSameName(known, name));
}

async function requirePlayer(app: App, name: string): Promise<string> {
  const player = await findPlayer(app, name);
  if (player === undefined) throw new UsageError(app.texts.players.unknown(printable(name, 64)));
  return player;
}

/** Whoever was playing or remembered as `from` is now `to`. */
function changed(app: App, from: string, to: string, lines: readonly string[]): PlayersChanged {
  if (isSameName(app.remembered.get() ?? DEFAULT_PLAYER_NAME, from)) app.remembered.set(to);
  const player = isSameName(playerOf(app), from) ? givenName(to) : app.player;
  return { player, lines: [...lines, ...app.store.takeProblems()] };
}

async function moveTo({ store }: App, from: string, to: string): Promise<Moved> {
  const moved = await moveGames(store, from, to);
  if (givenName(to) !== undefined) await store.addPlayer(to);
  return moved;
}

/** These three throw a PlayerError for a name that will not do, or if the store refuses. */
export async function renamePlayer(app: App, old: string, typed: string): Promise<PlayersChanged> {
  const says = app.texts.players;
  const [from, to] = [await requirePlayer(app, old), requireName(app, typed)];
  if (!isSameName(from, to)) {
    const holder = await findPlayer(app, to);
    if (holder !== undefined && (await hasPlayed(app, holder))) throw new UsageError(says.taken(printable(holder)));
    await moveTo(app, from, to);
  } else if (from !== to) {
    // A finished game never changes where it is kept, so for other capitals it leaves and comes back.
    const meanwhile = `${to.slice(0, 40)} ${app.now().getTime()}`;
    await moveGames(app.store, from, meanwhile);
    await moveTo(app, meanwhile, to);
  }
  return changed(app, from, to, [says.renamed(printable(from), printable(to))]);
}

/** A merge cannot be undone, so it asks first, unless it `isConfirmed`. */
export async function mergePlayers(app: App, one: string, other: string, isConfirmed = false): Promise<PlayersChanged> {
  const says = app.texts.players;
  const [from, into] = [await requirePlayer(app, one), await requirePlayer(app, other)];
  const names = [printable(from), printable(into)] as const;
  if (isSameName(from, into)) throw new UsageError(says.samePlayer);
  const question = { text: says.askMerge(...names), detail: says.mergeMeans(...names), usual: false };
  if (!isConfirmed && !(await app.ask?.(question))) return { player: app.player, lines: [] };
  const { games, repeats } = await moveTo(app, from, into);
  return changed(app, from, into, [says.merged(...names, games), ...(repeats > 0 ? [says.repeats(repeats)] : [])]);
}

/** It asks first, unless it `isConfirmed`. */
export async function deletePlayer(app: App, name: string, isConfirmed = false): Promise<PlayersChanged> {
  const says = app.texts.players;
  const player = await requirePlayer(app, name);
  const games = await app.store.countFinished(player, Number.MAX_SAFE_INTEGER);
  const question = { text: says.askDelete(printable(player)), detail: says.deleteMeans(games), usual: false };
  if (!isConfirmed && !(await app.ask?.(question))) return { player: app.player, lines: [] };
  await app.store.removePlayer(player);
  return changed(app, player, DEFAULT_PLAYER_NAME, [says.deleted(printable(player))]);
}

/** One player's games as a file that any front end imports, and a name for it that is safe on every system. */
export async function exportPlayer(app: App, name: string): Promise<{ text: string; fileName: string }> {
  const player = await requirePlayer(app, name);
  const letters = player.replace(/[^\p{L}\p{M}\p{N}]+/gu, "-").replace(/^-|-$/g, "");
  return { text: await backUp(app, undefined, player), fileName: `wordgames-${letters}-${today(app)}.json` };
}

// What happens when someone gives a name. The games from before any name was given belong to the device's owner.
import { DEFAULT_PLAYER_NAME, playerProblem } from "@wordgames/core/records";
import { printable } from "@wordgames/core/words";
import { type App, givenName, isSameName } from "./app.ts";
import { DataError, UsageError } from "./errors.ts";
import { hasPlayed, knownPlayers } from "./saved-games.ts";

/** A name as it is kept. Throws a UsageError if it will not do. */
export function requireName({ messages }: App, typed: string): string {
  const problem = playerProblem(typed.trim(), { messages });
  if (problem) throw new UsageError(problem);
  return typed.trim();
}

/** Makes a name the one that is played under from now on. The one before it stays among the players. */
async function remember({ store, remembered }: App, name: string): Promise<void> {
  const before = remembered.get();
  remembered.set(name);
  try {
    for (const each of [before, name].map(givenName)) if (each !== undefined) await store.addPlayer(each);
  } catch (error) {
    // Where nothing can be saved the name still holds for now, and the settings tell of the trouble.
    if (!(error instanceof DataError)) throw error;
  }
}

async function isFirstName(app: App, name: string): Promise<boolean> {
  if (app.save === false || givenName(name) === undefined || givenName(app.remembered.get()) !== undefined)
    return false;
  return (await app.store.addedPlayers()).length === 0;
}

/** Whether this is the first name on the device, and there are games from before it. */
async function mayOwnGames(app: App, name: string): Promise<boolean> {
  return (await isFirstName(app, name)) && hasPlayed(app, DEFAULT_PLAYER_NAME);
}

/** Whether a person at the keyboard has given the first name on a device where nobody else has played. */
async function isOnlyPlayer(app: App, name: string): Promise<boolean> {
  if (!app.ask || !(await isFirstName(app, name))) return false;
  for (const other of await app.store.players()) {
    if (!isSameName(other, name) && (await hasPlayed(app, other))) return false;
  }
  return true;
}

/** Gives the answer. With yes the games are moved, and the name is remembered, or else they would be out of sight. */
async function offerGames(app: App, name: string): Promise<boolean | undefined> {
  const says = app.texts.players;
  const isTheirs = await app.ask?.({ text: says.askOwner(printable(name)), detail: says.ownerMeans, usual: true });
  if (isTheirs) {
    await (await import("./move-games.ts")).moveGames(app.store, DEFAULT_PLAYER_NAME, name);
    await remember(app, name);
  }
  // Once a name has been added, nobody is asked again.
  if (isTheirs === false) await app.store.addPlayer(name);
  return isTheirs;
}

// Each of the next four throws a DataError if games are to be moved and the store refuses.

/** For a name that holds for one run or one visit, such as a flag's or a pupil's. */
export async function meetPlayer(app: App, name: string): Promise<void> {
  // Someone who has games here already was named elsewhere, or before, and may be any pupil of a class.
  if (app.ask && (await mayOwnGames(app, name)) && !(await hasPlayed(app, name))) await offerGames(app, name);
}

/** For a name that a game has asked for. Gives whether it holds for later games. */
export async function takeName(app: App, name: string, isDaily: boolean): Promise<boolean> {
  if (givenName(name) === undefined) return false;
  const isTheirs = (await mayOwnGames(app, name)) && (await offerGames(app, name));
  // With no answer, the earlier games must not drop out of sight.
  if (isTheirs !== false) return isTheirs === true;
  // The day's other puzzles would otherwise begin a second streak, under no name.
  if (!app.keepsNames && !(isDaily && (await isOnlyPlayer(app, name)))) return false;
  if (app.save !== false) await remember(app, name);
  return true;
}

/** Plays under a name from now on. Gives false, and changes nothing, if the user leaves a question unanswered. */
export async function becomePlayer(app: App, name: string): Promise<boolean> {
  const isTheirs = (await mayOwnGames(app, name)) && (await offerGames(app, name));
  if (isTheirs === undefined && app.ask) return false;
  // A yes has had the name remembered already.
  if (!isTheirs && app.save !== false) await remember(app, name);
  return true;
}

/** For a name that is chosen or typed. Gives it as it is known. Throws a UsageError if it is not taken. */
export async function choosePlayer(app: App, typed: string): Promise<string> {
  const given = requireName(app, typed);
  const name = (await knownPlayers(app)).find((known) => isSameName(known, given)) ?? given;
  if (!(await becomePlayer(app, name))) throw new UsageError(app.texts.unanswered);
  return name;
}

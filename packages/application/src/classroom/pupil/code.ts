// A pupil's result code: to hand in, and to go on from on another computer.
import type { GameRecord } from "@wordgames/core";
import { type CodeFault, type HandedIn, readResultCodes, resultCode } from "@wordgames/core/classroom";
import type { StoredRecord } from "@wordgames/core/records";
import { type App, isSameName, playerOf } from "../../app.ts";
import { DataError } from "../../errors.ts";
import { wordsPlayed } from "../../game-words.ts";
import { loadGame, toStored } from "../../saved-games.ts";
import { type PupilList, seedOfPupil, storedGames } from "./pupil.ts";

export type OwnCodeFault = Exclude<CodeFault, "too-large"> | "no-code" | "other-list" | "several-pupils";

/** The games that some pasted text holds, and whose they are. */
export type OwnCode = Pick<HandedIn, "player" | "records">;

const wordsOf = ({ result }: GameRecord<string>): string[] => (result ? wordsPlayed(result) : []);

async function loadGames(app: App, list: PupilList): Promise<GameRecord<string>[]> {
  const stored = await storedGames(app, list);
  return (await Promise.all(stored.map(({ id }) => loadGame(app, playerOf(app), id)))).flatMap((game) => game ?? []);
}

/** The code of all that the player has finished of a list, and how many different words that is. */
export async function codeToHandIn(app: App, list: PupilList): Promise<{ code?: string; words: number }> {
  // The name may have been typed with other capitals on another day.
  const records = (await loadGames(app, list)).map((record) => ({ ...record, player: playerOf(app) }));
  const words = new Set(records.flatMap(wordsOf)).size;
  return { code: records.length > 0 ? resultCode(records) : undefined, words };
}

/** A link of version 1 has no hand-out, so its codes are known by their words. */
function isOfList({ assignment, entries }: PupilList, record: GameRecord<string>): boolean {
  const isSameTest = record.handOut === assignment.handOut && record.game.game === assignment.game;
  return isSameTest && wordsOf(record).every((word) => entries.has(word));
}

/** Finds the pupil's own code in what was pasted, or says why it will not do. */
export function readOwnCode(list: PupilList, text: string): OwnCode | OwnCodeFault {
  const { results, problems } = readResultCodes(text);
  const own = results.filter(({ records }) => records.every((record) => isOfList(list, record)));
  const player = own.at(-1)?.player;
  if (player === undefined && problems[0]) return problems[0].fault === "newer" ? "newer" : "damaged";
  if (player === undefined) return results.length > 0 ? "other-list" : "no-code";
  if (own.some((code) => !isSameName(code.player, player))) return "several-pupils";
  return { player, records: own.flatMap(({ records }) => records) };
}

/** Two games with any of these in common are one. A code of version 1 has no true times, so its moves must tell. */
function signsOf({ startedAt, result, game, handOut, practice }: GameRecord<string> | StoredRecord): string[] {
  const byTime = `${startedAt} ${result?.secret}`;
  return handOut || practice ? [byTime] : [byTime, JSON.stringify([result?.secret, game.moves])];
}

/**
 * Keeps under the code's name those of its games that are not here, with their times as they were.
 * If `app` has a player of another name, their games of the list are copied there too.
 */
export async function takeOwnCode(app: App, list: PupilList, { player, records }: OwnCode): Promise<void> {
  const { store } = app;
  const known = new Set((await storedGames({ ...app, player }, list)).flatMap(signsOf));
  const dealing = { seed: seedOfPupil(list.id, player), deals: 0 };
  function newAmong(games: readonly GameRecord<string>[]): StoredRecord[] {
    const unknown = games.filter((game) => !signsOf(game).some((sign) => known.has(sign)));
    for (const sign of unknown.flatMap(signsOf)) known.add(sign);
    const once = new Map(unknown.map((game) => [signsOf(game)[0], { ...game, player, dealing }]));
    return Array.from(once.values(), (game) => toStored(game, (words) => store.addList(words)));
  }
  const added = [app.player === undefined ? [] : await loadGames(app, list), records].flatMap(newAmong);
  await store.add(added).catch((error: unknown) => {
    if (!(error instanceof DataError)) throw error;
    // Where nothing can be kept, a store still holds what is saved for as long as the page is open, and warns.
    return Promise.allSettled(added.map((record) => store.save(record)));
  });
}

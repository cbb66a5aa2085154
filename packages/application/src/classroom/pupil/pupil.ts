// A teacher's list as a pupil has it, and where the pupil's games of it are kept.
import type { GameRecord, WordEntry } from "@wordgames/core";
import { type Assignment, playableWords } from "@wordgames/core/classroom";
import { playerKey, type StoredRecord } from "@wordgames/core/records";
import { type GameSummary, summarize } from "@wordgames/core/statistics";
import { languageFor } from "@wordgames/core/words";
import { type App, playerOf } from "../../app.ts";
import { Keeper } from "../../keeper.ts";
import type { PlayRequest } from "../../request.ts";
import { loadGame } from "../../saved-games.ts";
import type { SeriesKeeper } from "../../series.ts";

/** The end of a packed list holds its checksum, and so tells it from every other. */
const TELLING_LENGTH = 16;

export interface PupilList {
  readonly assignment: Assignment;
  /** That of the hand-out. A link of version 1 has none, and is known by its text. */
  readonly id: string;
  /** The entries that the game can deal, by the word in lower case. */
  readonly entries: ReadonlyMap<string, WordEntry>;
}

/** One pupil's games of one list. They are kept on this device, or else by a learning platform. */
export interface PupilGames {
  finished(): Promise<GameSummary[]>;
  /** The game that was dealt last, if it is still known. */
  latest(): Promise<GameRecord<string> | undefined>;
  newKeeper(): SeriesKeeper;
}

/** `packed` is the text that the assignment was read from. */
export function pupilListOf(assignment: Assignment, packed: string): PupilList {
  const { lower } = languageFor(assignment.lang);
  return {
    assignment,
    id: assignment.handOut ?? packed.trim().slice(-TELLING_LENGTH),
    entries: new Map(playableWords(assignment).map((entry) => [lower(entry.word), entry])),
  };
}

/** A teacher's list is played by her rules, whatever the pupil's settings are. */
export function requestOfAssignment({ words, lang, listName, handOut: _, ...rules }: Assignment): PlayRequest {
  const anyLength = rules.length === undefined && rules.anyLength === true;
  return { ...rules, list: { words, lang, listName }, hard: rules.hard ?? false, anyLength };
}

/** Each pupil has an order of their own. Every record keeps the seed, so it also marks the games of a version 1 link. */
export const seedOfPupil = (listId: string, player: string): string => `${listId} ${playerKey(player)}`;

export const placeOf = ({ id }: PupilList): string => `list:${id}`;

/** The player's finished games of a list on this device, in no order. */
export async function storedGames(app: App, list: PupilList): Promise<StoredRecord[]> {
  return [...(await app.store.finished(playerOf(app)))].filter(
    ({ handOut, dealing }) => handOut === list.id || dealing?.seed.startsWith(seedOfPupil(list.id, "")),
  );
}

export function gamesOnDevice(app: App, list: PupilList): PupilGames {
  return {
    finished: async () => (await storedGames(app, list)).flatMap((record) => summarize(record) ?? []),
    async latest() {
      const id = await app.store.gameAt(playerOf(app), placeOf(list));
      return id === undefined ? undefined : loadGame(app, playerOf(app), id);
    },
    newKeeper: () => new Keeper(app, placeOf(list)),
  };
}

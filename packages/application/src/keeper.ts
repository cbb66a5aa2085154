import type { GameRecord, RecordKeeper } from "@wordgames/core";
import { isBegun, playerKey, type SavedProgress } from "@wordgames/core/records";
import type { GameSummary } from "@wordgames/core/statistics";
import type { App } from "./app.ts";
import { DataError } from "./errors.ts";
import type { Companion } from "./hosted-series.ts";
import { loadGame, toStored } from "./saved-games.ts";
import type { Store } from "./store.ts";

const ANY_FAILURE = "any failure";

/** The id of the go at a daily puzzle that counts. An import or a merge files a further go under the id and a number. */
async function firstGo(store: Store, player: string, id: string): Promise<string> {
  const goes = [...(await store.finished(player, id))].filter((each) => /^(-\d+)*$/.test(each.id.slice(id.length)));
  return goes.sort((a, b) => a.updatedAt - b.updatedAt)[0]?.id ?? id;
}

/** Tells the companions of a record, and gives it with what they add. */
export function withCompanions(record: GameRecord<string>, companions: readonly Companion[]): GameRecord<string> {
  return Object.assign({}, record, ...companions.map((companion) => companion.record?.(record)));
}

/** Keeps the games of one series. A series asks at once and a store may answer later, so answers are read ahead. */
export class Keeper implements RecordKeeper<string> {
  readonly now: () => Date;
  /** Undefined until they have been read, so that a series never shows a streak that is too short. */
  dailyGames: (() => readonly GameSummary[]) | undefined;
  /** They may add to each record. */
  companions: readonly Companion[] = [];
  readonly #app: App;
  readonly #place: string | undefined;
  readonly #dailyRecords = new Map<string, GameRecord<string>>();
  readonly #warnedOf = new Set<string>();

  constructor(app: App, place?: string) {
    this.now = app.now;
    this.#app = app;
    this.#place = place;
  }

  /** Reads ahead for `findDaily`. If the series may yet ask for a name, any player's record may be the one wanted. */
  async readDaily(player: string | undefined, id: string): Promise<void> {
    const { store } = this.#app;
    for (const name of player === undefined ? await store.players() : [player]) {
      const record = await loadGame(this.#app, name, await firstGo(store, name, id));
      // A puzzle that was only opened is dealt afresh, so it fixes neither the mode nor the day on which it is played.
      if (record && isBegun(record)) this.#dailyRecords.set(playerKey(name), record);
    }
  }

  findDaily(player: string): GameRecord<string> | undefined {
    return this.#dailyRecords.get(playerKey(player));
  }

  progressOf(player: string, id: string): SavedProgress | undefined {
    const record = this.#app.store.lastSaved(player, id);
    return record && { moves: record.game.moves, quit: record.game.quit, assisted: record.assisted };
  }

  /** Rejects with a sentence for the player, but only once for each problem. */
  async save(record: GameRecord<string>): Promise<void> {
    const { store, texts, messages } = this.#app;
    let problem: [subject: string, warning: string] | undefined;
    try {
      const stored = toStored(withCompanions(record, this.companions), (words) => store.addList(words));
      // Each short list has a place of its own, so that it can be continued between two words.
      const place = this.#place ?? (stored.spelling && `${stored.game.game}-${stored.lists.words}`);
      const conflict = await store.save(stored, place);
      this.#warnedOf.delete(ANY_FAILURE);
      problem = conflict && [record.id, texts.conflicts[conflict]];
    } catch (error) {
      const { message } = error as Error;
      problem = [
        ANY_FAILURE,
        error instanceof DataError ? `${message} ${texts.canStillPlay}` : messages.series.notSaved(message),
      ];
    }
    if (problem === undefined || this.#warnedOf.has(problem[0])) return;
    this.#warnedOf.add(problem[0]);
    throw new DataError(problem[1]);
  }
}

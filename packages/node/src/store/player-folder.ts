import { join } from "node:path";
import { type Conflict, resolveSave } from "@wordgames/application";
import { isStoredName, type StoredRecord } from "@wordgames/core/records";
import { bytesOf, discard, namesIn, replaceFile } from "./files.ts";
import { isPlayerFolderName, playerFolderName } from "./names.ts";
import type { Problems } from "./problems.ts";
import { RecordFolder } from "./record-folder.ts";

/** All that is kept for one player: their games, and their place in each list. */
export class PlayerFolder {
  readonly unfinished: RecordFolder;
  readonly finished: RecordFolder;
  readonly #places: string;
  readonly #problems: Problems;

  constructor(path: string, problems: Problems) {
    this.unfinished = new RecordFolder(path, "unfinished", problems);
    this.finished = new RecordFolder(path, "finished", problems);
    this.#places = join(path, "places");
    this.#problems = problems;
  }

  /** The record that stands for a game, finished or not. */
  get(id: string): StoredRecord | undefined {
    if (!isStoredName(id)) return undefined;
    // A game that is finished between the first two looks is found by the third.
    return this.finished.has(id) ? this.finished.get(id) : (this.unfinished.get(id) ?? this.finished.get(id));
  }

  /** Every game, finished or not. */
  *records(): Generator<StoredRecord> {
    yield* this.inPlay();
    yield* this.finished.records();
  }

  /** The name as some record has it. */
  playerName(): string | undefined {
    for (const { player } of this.records()) return player;
    return undefined;
  }

  *inPlay(): Generator<StoredRecord> {
    // A process that died while finishing a game, or lost the race to finish it, leaves its unfinished record behind.
    for (const record of this.unfinished.records()) if (!this.finished.has(record.id)) yield record;
  }

  /** The id of the game at each place. */
  places(): Map<string, string> {
    const names = namesIn(this.#places, this.#problems).filter(isStoredName);
    return new Map(names.map((name) => [name, this.#idAtPlace(name)]));
  }

  /** Throws if the disk refuses. */
  write(record: StoredRecord, place: string | undefined): Conflict | undefined {
    const [finished, unfinished] = [this.finished.claim(record.id), this.unfinished.claim(record.id)];
    const { write, conflict } = resolveSave(record, unfinished === "newer" ? unfinished : (finished ?? unfinished));
    if (conflict) return conflict;
    if (write && write.result === undefined) this.unfinished.replace(write);
    else if (write && !this.finished.create(write)) return "finished-elsewhere";
    if (place && this.#idAtPlace(place) !== record.id) replaceFile(join(this.#places, place), `${record.id}\n`);
    if (record.result) discard(this.unfinished.pathOf(record.id));
    return undefined;
  }

  #idAtPlace(name: string): string {
    return bytesOf(join(this.#places, name))?.toString().trim() ?? "";
  }
}

export function folderOf(home: string, player: string, problems: Problems): PlayerFolder {
  return new PlayerFolder(join(home, "players", playerFolderName(player)), problems);
}

export function everyonesFolders(home: string, problems: Problems): PlayerFolder[] {
  const names = namesIn(join(home, "players"), problems).filter(isPlayerFolderName);
  return names.map((name) => new PlayerFolder(join(home, "players", name), problems));
}

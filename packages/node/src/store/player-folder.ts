import { rmSync } from "node:fs";
import { join } from "node:path";
import { type Conflict, resolveSave } from "@wordgames/application";
import { isStoredName, playerProblem, type StoredRecord } from "@wordgames/core/records";
import { bytesOf, discard, namesIn, removeIfEmpty, replaceFile } from "./files.ts";
import { isPlayerFolderName, playerFolderName } from "./names.ts";
import type { Problems } from "./problems.ts";
import { RecordFolder } from "./record-folder.ts";

/** All that is kept for one player: their games, their place in each list, and any name that was given here. */
export class PlayerFolder {
  readonly unfinished: RecordFolder;
  readonly finished: RecordFolder;
  readonly #path: string;
  readonly #places: string;
  readonly #problems: Problems;

  constructor(path: string, problems: Problems) {
    this.unfinished = new RecordFolder(path, "unfinished", problems);
    this.finished = new RecordFolder(path, "finished", problems);
    this.#path = path;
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

  /** The name that `keepName` has kept, if any. */
  keptName(): string | undefined {
    const name = bytesOf(join(this.#path, "name"))?.toString().trim() ?? "";
    return playerProblem(name) === undefined ? name : undefined;
  }

  keepName(name: string): void {
    if (this.keptName() !== name) replaceFile(join(this.#path, "name"), `${name}\n`);
  }

  /** Removes everything or, with `only`, all but the other games. Throws if the disk refuses. */
  remove(only?: readonly StoredRecord[]): void {
    const remove = (path: string): void => rmSync(path, { recursive: true, force: true });
    if (only === undefined) {
      remove(this.#path);
      return;
    }
    for (const { id, result } of only) {
      // The unfinished record goes first, since without its finished one it would be taken for a game to continue.
      remove(this.unfinished.pathOf(id));
      if (result) remove(this.finished.pathOf(id));
    }
    for (const name of ["places", "name"]) remove(join(this.#path, name));
    for (const name of ["unfinished", "finished", "."]) removeIfEmpty(join(this.#path, name));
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

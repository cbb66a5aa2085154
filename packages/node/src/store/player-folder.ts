import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isStoredName, type StoredRecord } from "@wordgames/core/records";
import { discard, namesIn, type Report, replaceFile } from "./files.ts";
import { isPlayerFolderName, playerFolderName } from "./names.ts";
import { RecordFolder } from "./record-folder.ts";

/** Why a record was not written: another has the better claim to its id. */
export type Conflict = "finished-elsewhere" | "newer-version";

/** All that is kept for one player: their games, and their place in each list that they stopped between two words. */
export class PlayerFolder {
  readonly unfinished: RecordFolder;
  readonly finished: RecordFolder;
  readonly #places: string;
  readonly #report: Report;

  constructor(path: string, report: Report) {
    this.unfinished = new RecordFolder(path, "unfinished", report);
    this.finished = new RecordFolder(path, "finished", report);
    this.#places = join(path, "places");
    this.#report = report;
  }

  /** The record that stands for a game, finished or not. */
  get(id: string): StoredRecord | undefined {
    if (!isStoredName(id)) return undefined;
    // A game that is finished between the first two looks is found by the third.
    return this.finished.has(id) ? this.finished.get(id) : (this.unfinished.get(id) ?? this.finished.get(id));
  }

  /** Every game, finished or not. */
  *records(): Generator<StoredRecord> {
    yield* this.#open();
    yield* this.finished.records();
  }

  /** The name as some record has it. */
  playerName(): string | undefined {
    for (const { player } of this.records()) return player;
    return undefined;
  }

  pathOf({ id, result }: StoredRecord): string {
    return (result ? this.finished : this.unfinished).pathOf(id);
  }

  /** The unfinished games, and the last game of each list that has words left. No other finished game is read. */
  *resumable(): Generator<StoredRecord> {
    yield* this.#open();
    for (const name of namesIn(this.#places, this.#report)) {
      const record = isStoredName(name) ? this.get(this.#idAtPlace(name)) : undefined;
      if (record?.result && record.spelling?.left.length) yield record;
    }
  }

  /** Throws if the disk refuses. */
  write(record: StoredRecord): Conflict | undefined {
    const [finished, unfinished] = [this.finished.claim(record.id), this.unfinished.claim(record.id)];
    if (finished === "newer" || unfinished === "newer") return "newer-version";
    if (finished && !isSamePlay(finished, record)) return "finished-elsewhere";
    const earlier = unfinished?.startedAt === record.startedAt ? unfinished : undefined;
    const marked = earlier?.assisted ? { ...record, assisted: true } : record;
    if (record.result === undefined) {
      // A save that comes late must not undo the moves that another window has made since.
      if (earlier && !goesOnFrom(earlier, record)) return undefined;
      this.unfinished.replace(marked);
    } else if (!finished && !this.finished.create(marked)) return "finished-elsewhere";
    this.#keepPlace(record);
    if (record.result) discard(this.unfinished.pathOf(record.id));
    return undefined;
  }

  *#open(): Generator<StoredRecord> {
    // A process that died while finishing a game, or lost a race to, leaves its unfinished record behind.
    for (const record of this.unfinished.records()) if (!this.finished.has(record.id)) yield record;
  }

  /** While a word is being played, its unfinished record holds the place. */
  #keepPlace({ id, game, lists, spelling, result }: StoredRecord): void {
    if (spelling === undefined) return;
    const path = join(this.#places, `${game.game}-${lists.words}`);
    if (result && spelling.left.length > 0) replaceFile(path, `${id}\n`);
    else discard(path);
  }

  #idAtPlace(name: string): string {
    try {
      return readFileSync(join(this.#places, name), "utf8").trim();
    } catch {
      // Another window has just gone on with that list.
      return "";
    }
  }
}

export function folderOf(home: string, player: string, report: Report): PlayerFolder {
  return new PlayerFolder(join(home, "players", playerFolderName(player)), report);
}

export function everyonesFolders(home: string, report: Report): PlayerFolder[] {
  const names = namesIn(join(home, "players"), report).filter(isPlayerFolderName);
  return names.map((name) => new PlayerFolder(join(home, "players", name), report));
}

function goesOnFrom(earlier: StoredRecord, later: StoredRecord): boolean {
  return earlier.game.moves.every((move, turn) => move === later.game.moves[turn]);
}

function isSamePlay(a: StoredRecord, b: StoredRecord): boolean {
  return a.game.quit === b.game.quit && goesOnFrom(a, b) && goesOnFrom(b, a);
}

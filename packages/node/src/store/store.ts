import { type Conflict, DataError, type Store } from "@wordgames/application";
import { isStoredName, type StoredRecord } from "@wordgames/core/records";
import { printable } from "@wordgames/core/words";
import { Backlog } from "./backlog.ts";
import { Lists } from "./lists.ts";
import { everyonesFolders, folderOf, type PlayerFolder } from "./player-folder.ts";
import { causeOf, Problems } from "./problems.ts";

/** Reads each file only as it is reached, so that a hundred thousand records are never in memory at once. */
function* recordsOf(
  folders: readonly PlayerFolder[],
  read: (folder: PlayerFolder) => Iterable<StoredRecord>,
): Generator<StoredRecord> {
  for (const folder of folders) yield* read(folder);
}

/** The games in a data folder. It touches no disk until it is used, and makes no folder until a game is saved. */
export class FolderStore implements Store {
  readonly home: string;
  readonly backlog: Backlog = new Backlog();
  readonly problems: Problems = new Problems();
  readonly #lists: Lists;

  constructor(home: string) {
    this.home = home;
    this.#lists = new Lists(home);
  }

  addList(words: readonly string[]): string {
    return this.#lists.add(words);
  }

  async readList(name: string): Promise<readonly string[] | undefined> {
    return this.#lists.read(name, this.problems);
  }

  /** The file is written before this returns, so a move that has been shown survives the process being killed. */
  async save(record: StoredRecord, place?: string): Promise<Conflict | undefined> {
    return this.#writing(record, () => {
      this.backlog.retry();
      return this.backlog.attempt(record, () => this.#writeWithLists(record, place));
    });
  }

  async add(records: readonly StoredRecord[]): Promise<StoredRecord[]> {
    return records.filter((record) => this.#addOne(record));
  }

  async get(player: string, id: string): Promise<StoredRecord | undefined> {
    return this.backlog.find(player, id) ?? this.#folderOf(player).get(id);
  }

  lastSaved(player: string, id: string): StoredRecord | undefined {
    this.backlog.retry();
    return this.#folderOf(player).get(id);
  }

  async finished(player?: string, idPrefix?: string): Promise<Iterable<StoredRecord>> {
    return recordsOf(this.#foldersOf(player), ({ finished }) => finished.records(idPrefix));
  }

  async unfinished(player?: string): Promise<Iterable<StoredRecord>> {
    this.backlog.retry();
    const records = [...recordsOf(this.#foldersOf(player), (folder) => folder.inPlay())];
    // The player has seen the word of a game whose end is waiting to be saved.
    return records.filter((record) => !this.backlog.find(record.player, record.id)?.result);
  }

  async countFinished(player: string, most: number): Promise<number> {
    return this.#folderOf(player).finished.size(most);
  }

  async gameAt(player: string, place: string): Promise<string | undefined> {
    return this.#folderOf(player).places().get(place);
  }

  async places(player: string): Promise<ReadonlyMap<string, string>> {
    return this.#folderOf(player).places();
  }

  async players(): Promise<string[]> {
    return this.#foldersOf(undefined).flatMap((folder) => folder.playerName() ?? []);
  }

  async addPlayer(player: string): Promise<void> {
    this.#changing(() => this.#folderOf(player).keepName(player));
  }

  async addedPlayers(): Promise<string[]> {
    return this.#foldersOf(undefined).flatMap((folder) => folder.keptName() ?? []);
  }

  async removePlayer(player: string, only?: readonly StoredRecord[]): Promise<void> {
    this.#changing(() => this.#folderOf(player).remove(only));
    if (only === undefined) this.backlog.drop(player);
  }

  reportUnplayable({ player, id, result }: StoredRecord, error: unknown): void {
    const { texts } = this.problems;
    const why = texts.dataFolder.isUnplayable(causeOf(error, texts).replace(/\.$/, ""));
    this.#folderOf(player)[result ? "finished" : "unfinished"].reportSkipped(id, why);
  }

  takeProblems(): string[] {
    return this.problems.take();
  }

  #addOne(record: StoredRecord): boolean {
    const { finished } = this.#folderOf(record.player);
    const isAdded = this.#writing(record, () => {
      this.#lists.write();
      return finished.create(record);
    });
    if (!isAdded) this.problems.add(this.problems.texts.dataFolder.idTaken(printable(finished.pathOf(record.id))));
    return isAdded;
  }

  #writing<Result>({ id }: StoredRecord, write: () => Result): Result {
    return this.#changing(() => {
      if (!isStoredName(id)) throw new RangeError("an id may hold only a to z, digits and hyphens");
      return write();
    });
  }

  #changing<Result>(change: () => Result): Result {
    try {
      return change();
    } catch (error) {
      const { texts } = this.problems;
      throw new DataError(texts.dataFolder.cannotSave(printable(this.home), causeOf(error, texts)));
    }
  }

  #writeWithLists(record: StoredRecord, place: string | undefined): Conflict | undefined {
    let conflict: Conflict | undefined;
    try {
      this.#lists.write();
    } finally {
      // A disk with no room for a long list may still have room for the record.
      conflict = this.#folderOf(record.player).write(record, place);
    }
    return conflict;
  }

  #folderOf(player: string): PlayerFolder {
    return folderOf(this.home, player, this.problems);
  }

  #foldersOf(player: string | undefined): PlayerFolder[] {
    return player === undefined ? everyonesFolders(this.home, this.problems) : [this.#folderOf(player)];
  }
}

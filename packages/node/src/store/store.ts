import { join } from "node:path";
import type { GameRecord, RecordKeeper } from "@wordgames/core";
import { dailyId, isStoredName, loadRecord, playerKey, type StoredRecord, storeRecord } from "@wordgames/core/records";
import { type GameSummary, summarize } from "@wordgames/core/statistics";
import { printable } from "@wordgames/core/words";
import { dataFolder } from "./data-folder.ts";
import { causeOf, createFileOnce, discard, replaceFile } from "./files.ts";
import { Lists } from "./lists.ts";
import { isPlayerFolderName, playerFolderName } from "./names.ts";
import { namesIn, RecordFolder } from "./record-folder.ts";

/** The saved games of every player. Nothing here throws: what cannot be read is skipped, and told by `takeProblems`. */
export interface Store extends RecordKeeper<string> {
  save(record: GameRecord<string>): string | undefined;
  /** The unfinished game that the player touched last. */
  latestUnfinished(player: string): GameRecord<string> | undefined;
  /** The game that the player finished last. It reads all of their finished games. */
  latestFinished(player: string): GameRecord<string> | undefined;
  /** The player's game of a daily puzzle, finished or not. */
  findDaily(player: string, game: string, day: string): GameRecord<string> | undefined;
  /** Everyone who has a saved game, in order of name. Pass a name through `printable` to show it. */
  players(): string[];
  /** The finished games of a player, or of everyone, in no order. */
  summaries(player?: string): GameSummary[];
  /** What could not be read since the last call, as sentences that are safe to print. */
  takeProblems(): string[];
}

export interface StoreOptions {
  /** The data folder. By default WORDGAMES_HOME, or else the platform's usual place. */
  readonly home?: string;
  readonly now?: () => Date;
}

/** Touches no disk until it is used, and makes no folder until a game is saved. */
export function openStore({ home = dataFolder(), now = () => new Date() }: StoreOptions = {}): Store {
  return new FolderStore(home, now);
}

interface Folders {
  readonly unfinished: RecordFolder;
  readonly finished: RecordFolder;
}

const FINISHED_ELSEWHERE = "This game has already been finished in another window. That result is the one that counts.";
const NEWER_VERSION = "This game is not being saved, because a newer version of wordgames has saved it already.";

class FolderStore implements Store {
  readonly now: () => Date;
  readonly #home: string;
  readonly #lists: Lists;
  readonly #problems = new Set<string>();
  readonly #warned = new Set<string>();
  readonly #report = (problem: string): void => void this.#problems.add(problem);

  constructor(home: string, now: () => Date) {
    this.now = now;
    this.#home = home;
    this.#lists = new Lists(join(home, "lists"));
  }

  save(record: GameRecord<string>): string | undefined {
    try {
      if (!isStoredName(record.id)) throw new RangeError("an id may hold only a to z, digits and hyphens");
      const stored = storeRecord(record, (words) => this.#lists.add(words));
      let conflict: string | undefined;
      try {
        this.#lists.write();
      } finally {
        // A disk with no room for a long list may still have room for the record.
        conflict = this.#write(stored);
      }
      return conflict && this.#warnOnce(record.id, conflict);
    } catch (error) {
      const warning = `Games cannot be saved in ${printable(this.#home)}: ${causeOf(error)}. You can still play.`;
      return this.#warnOnce("any failure", warning);
    }
  }

  latestUnfinished(player: string): GameRecord<string> | undefined {
    const { unfinished, finished } = this.#foldersOf(player);
    // A process that died while finishing a game, or lost a race to, leaves its unfinished record behind.
    const records = [...unfinished.records()].filter(({ id }) => !finished.has(id));
    return this.#latestPlayable(unfinished, records);
  }

  latestFinished(player: string): GameRecord<string> | undefined {
    const { finished } = this.#foldersOf(player);
    return this.#latestPlayable(finished, [...finished.records()]);
  }

  findDaily(player: string, game: string, day: string): GameRecord<string> | undefined {
    const id = dailyId(game, day);
    if (!isStoredName(id)) return undefined;
    const { unfinished, finished } = this.#foldersOf(player);
    const folder = finished.has(id) ? finished : unfinished;
    const record = folder.get(id);
    return record && this.#playable(folder, record);
  }

  players(): string[] {
    const names = this.#everyonesFolders().flatMap(({ unfinished, finished }) => {
      for (const folder of [unfinished, finished]) for (const { player } of folder.records()) return [player];
      return [];
    });
    const sortKey = (name: string): string => playerKey(name).normalize("NFD");
    return names.sort((a, b) => (sortKey(a) < sortKey(b) ? -1 : 1));
  }

  summaries(player?: string): GameSummary[] {
    const summaries: GameSummary[] = [];
    for (const { finished } of player === undefined ? this.#everyonesFolders() : [this.#foldersOf(player)]) {
      for (const record of finished.records()) summaries.push(summarize(record) as GameSummary);
    }
    return summaries;
  }

  takeProblems(): string[] {
    const problems = [...this.#problems];
    this.#problems.clear();
    return problems;
  }

  /** Returns a warning if another record has the better claim to the id. */
  #write(record: StoredRecord): string | undefined {
    const { id } = record;
    const { unfinished, finished } = this.#foldersOf(record.player);
    for (const folder of [finished, unfinished]) {
      const found = folder.has(id) ? folder.check(id) : undefined;
      if (found?.kind === "newer") return NEWER_VERSION;
      if (found?.kind === "damaged") folder.setAside(id);
      if (found?.kind === "record" && found.record.result) {
        return isSamePlay(found.record, record) ? undefined : FINISHED_ELSEWHERE;
      }
    }
    const text = `${JSON.stringify(record)}\n`;
    if (record.result === undefined) return void replaceFile(unfinished.pathOf(id), text);
    const first = createFileOnce(finished.pathOf(id), text);
    discard(unfinished.pathOf(id));
    return first ? undefined : FINISHED_ELSEWHERE;
  }

  #warnOnce(subject: string, warning: string): string | undefined {
    if (this.#warned.has(subject)) return undefined;
    this.#warned.add(subject);
    return warning;
  }

  #latestPlayable(folder: RecordFolder, records: StoredRecord[]): GameRecord<string> | undefined {
    for (const stored of records.sort((a, b) => b.updatedAt - a.updatedAt || b.startedAt - a.startedAt)) {
      const record = this.#playable(folder, stored);
      if (record) return record;
    }
    return undefined;
  }

  #playable(folder: RecordFolder, stored: StoredRecord): GameRecord<string> | undefined {
    try {
      return loadRecord(stored, (name) => {
        const words = this.#lists.read(name);
        if (!words) this.#report(`The saved word list ${printable(this.#lists.pathOf(name))} is lost or damaged.`);
        return words;
      });
    } catch (error) {
      folder.reportSkipped(stored.id, `cannot be replayed (${causeOf(error).replace(/\.$/, "")})`);
      return undefined;
    }
  }

  #foldersOf(player: string): Folders {
    return this.#foldersIn(playerFolderName(player));
  }

  #everyonesFolders(): Folders[] {
    const names = [...namesIn(join(this.#home, "players"), this.#report)];
    return names.filter(isPlayerFolderName).map((name) => this.#foldersIn(name));
  }

  #foldersIn(folderName: string): Folders {
    const folder = join(this.#home, "players", folderName);
    return {
      unfinished: new RecordFolder(folder, "unfinished", this.#report),
      finished: new RecordFolder(folder, "finished", this.#report),
    };
  }
}

function isSamePlay(a: StoredRecord, b: StoredRecord): boolean {
  return a.game.quit === b.game.quit && a.game.moves.join() === b.game.moves.join();
}

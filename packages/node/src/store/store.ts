import type { GameRecord, RecordKeeper } from "@wordgames/core";
import {
  dailyId,
  isStoredName,
  loadRecord,
  playerKey,
  type SavedProgress,
  type StoredRecord,
  storeRecord,
} from "@wordgames/core/records";
import { type GameSummary, summarize } from "@wordgames/core/statistics";
import { printable } from "@wordgames/core/words";
import { type Backlog, backlogOf } from "./backlog.ts";
import { dataFolder } from "./data-folder.ts";
import { causeOf } from "./files.ts";
import { Lists } from "./lists.ts";
import { type Conflict, everyonesFolders, folderOf, type PlayerFolder } from "./player-folder.ts";
import { skipped } from "./record-folder.ts";

/** The saved games of every player. Nothing here throws: what cannot be read is skipped, and told by `takeProblems`. */
export interface Store extends Required<RecordKeeper<string>> {
  save(record: GameRecord<string>): string | undefined;
  /** What the player would go on with: an unfinished game, or the finished one after which a list was stopped. */
  latestUnfinished(player: string): GameRecord<string> | undefined;
  /** The game that the player finished last. It reads all of their finished games. */
  latestFinished(player: string): GameRecord<string> | undefined;
  /** Up to `count` of the player's finished games, latest first. It reads all of them. */
  history(player: string, count: number): GameSummary[];
  /** About how many games the player has finished, up to `most`, which tells how long reading them will take. */
  countFinished(player: string, most: number): number;
  /** One of the games in `history`, whole. */
  findFinished(player: string, id: string): GameRecord<string> | undefined;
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

const CONFLICTS: Readonly<Record<Conflict, string>> = {
  "finished-elsewhere": "This game has already been finished in another window. That result is the one that counts.",
  "newer-version": "This game is not being saved, because a newer version of wordgames has saved it already.",
};
const ANY_FAILURE = "any failure";
/** How far the clocks of machines that share a folder may differ, with none of them wrong. */
const CLOCK_SLACK_MS = 5 * 60_000;

const summaryOf = (record: StoredRecord): GameSummary => summarize(record) as GameSummary;

class FolderStore implements Store {
  readonly now: () => Date;
  readonly #home: string;
  readonly #lists: Lists;
  readonly #backlog: Backlog;
  readonly #problems = new Set<string>();
  readonly #warned = new Set<string>();
  readonly #report = (problem: string): void => void this.#problems.add(problem);

  constructor(home: string, now: () => Date) {
    this.now = now;
    this.#home = home;
    this.#lists = new Lists(home);
    this.#backlog = backlogOf(home);
  }

  save(record: GameRecord<string>): string | undefined {
    try {
      if (!isStoredName(record.id)) throw new RangeError("an id may hold only a to z, digits and hyphens");
      const stored = storeRecord(record, (words) => this.#lists.add(words));
      this.#backlog.retry();
      const conflict = this.#backlog.attempt(record, () => this.#write(stored));
      this.#warned.delete(ANY_FAILURE);
      return conflict && this.#warnOnce(record.id, CONFLICTS[conflict]);
    } catch (error) {
      const warning = `Games cannot be saved in ${printable(this.#home)}: ${causeOf(error)}. You can still play.`;
      return this.#warnOnce(ANY_FAILURE, warning);
    }
  }

  progressOf(player: string, id: string): SavedProgress | undefined {
    this.#backlog.retry();
    const record = this.#folderOf(player).get(id);
    return record && { moves: record.game.moves, quit: record.game.quit, assisted: record.assisted };
  }

  latestUnfinished(player: string): GameRecord<string> | undefined {
    this.#backlog.retry();
    const records = [...this.#folderOf(player).resumable()];
    // The player has seen the word of a game whose end is waiting to be saved.
    const open = records.filter(({ id }) => !this.#backlog.find(player, id)?.result);
    // A list cannot go on without its words.
    return this.#latestPlayable(open, ({ result, words }) => result === undefined || words.length > 0);
  }

  latestFinished(player: string): GameRecord<string> | undefined {
    return this.#latestPlayable([...this.#folderOf(player).finished.records()]);
  }

  history(player: string, count: number): GameSummary[] {
    const records = [...this.#folderOf(player).finished.records()];
    return this.#latestFirst(records).slice(0, count).map(summaryOf);
  }

  countFinished(player: string, most: number): number {
    return this.#folderOf(player).finished.size(most);
  }

  findFinished(player: string, id: string): GameRecord<string> | undefined {
    const record = this.#folderOf(player).get(id);
    return record?.result && this.#playable(record);
  }

  findDaily(player: string, game: string, day: string, lang?: string): GameRecord<string> | undefined {
    const id = dailyId(game, day, lang);
    const record = this.#backlog.find(player, id) ?? this.#folderOf(player).get(id);
    return record && "lists" in record ? this.#playable(record) : record;
  }

  dailyGames(player: string): GameSummary[] {
    return Array.from(this.#folderOf(player).finished.records("daily-"), summaryOf);
  }

  players(): string[] {
    const names = everyonesFolders(this.#home, this.#report).flatMap((folder) => folder.playerName() ?? []);
    const sortKey = (name: string): string => playerKey(name).normalize("NFD");
    return names.sort((a, b) => (sortKey(a) < sortKey(b) ? -1 : 1));
  }

  summaries(player?: string): GameSummary[] {
    const folders = player === undefined ? everyonesFolders(this.#home, this.#report) : [this.#folderOf(player)];
    return folders.flatMap(({ finished }) => Array.from(finished.records(), summaryOf));
  }

  takeProblems(): string[] {
    const problems = [...this.#problems];
    this.#problems.clear();
    return problems;
  }

  #write(record: StoredRecord): Conflict | undefined {
    let conflict: Conflict | undefined;
    try {
      this.#lists.write();
    } finally {
      // A disk with no room for a long list may still have room for the record.
      conflict = this.#folderOf(record.player).write(record);
    }
    return conflict;
  }

  #warnOnce(subject: string, warning: string): string | undefined {
    if (this.#warned.has(subject)) return undefined;
    this.#warned.add(subject);
    return warning;
  }

  /** A game dated in the future was played under a wrong clock. It comes last, or it would be the latest for years. */
  #latestFirst(records: StoredRecord[]): StoredRecord[] {
    const horizon = this.now().getTime() + CLOCK_SLACK_MS;
    const isAhead = ({ updatedAt }: StoredRecord): number => Number(updatedAt > horizon);
    return records.sort((a, b) => isAhead(a) - isAhead(b) || b.updatedAt - a.updatedAt || b.startedAt - a.startedAt);
  }

  #latestPlayable(records: StoredRecord[], isUsable = (_: GameRecord<string>) => true): GameRecord<string> | undefined {
    for (const stored of this.#latestFirst(records)) {
      const record = this.#playable(stored);
      if (record && isUsable(record)) return record;
    }
    return undefined;
  }

  #playable(stored: StoredRecord): GameRecord<string> | undefined {
    try {
      return loadRecord(stored, (name) => this.#lists.read(name, this.#report));
    } catch (error) {
      const why = `cannot be replayed (${causeOf(error).replace(/\.$/, "")})`;
      this.#report(skipped(this.#folderOf(stored.player).pathOf(stored), why));
      return undefined;
    }
  }

  #folderOf(player: string): PlayerFolder {
    return folderOf(this.#home, player, this.#report);
  }
}

// The port for saved games, and the one rule by which every store decides what to write.
import { isBegun, type StoredRecord } from "@wordgames/core/records";

/** Why a record was not written: another with the same id must stay. */
export type Conflict = "finished-elsewhere" | "newer-version";

/**
 * Where a platform keeps every player's games. Names of players match whatever their case. Reading never fails: what
 * cannot be read is skipped, and described by `takeProblems`.
 *
 * Only `addList` and `lastSaved` must answer at once, because a `Series` needs them in the middle of a move. A database
 * can answer both from memory: a list's name is a hash, and `lastSaved` is asked only of a game that this window has
 * read or saved.
 */
export interface Store {
  /** Gives the name by which records refer to a word list. The list is written with the next record. */
  addList(words: readonly string[]): string;
  readList(name: string): Promise<readonly string[] | undefined>;
  /**
   * Writes what `resolveSave` decides, and in the same step makes this the game at the player's `place`. If there is no
   * room, the record is held in memory, where `get` finds it, and the player is told: by a rejection with a DataError,
   * unless the platform shows a warning of its own.
   */
  save(record: StoredRecord, place?: string): Promise<Conflict | undefined>;
  /** Adds finished games from elsewhere, and gives those whose ids were free. Rejects with a DataError if it cannot. */
  add(records: readonly StoredRecord[]): Promise<StoredRecord[]>;
  get(player: string, id: string): Promise<StoredRecord | undefined>;
  /** A game as any window last saved it. A record that is only held in memory does not count. */
  lastSaved(player: string, id: string): StoredRecord | undefined;
  /** The finished games of a player, or of everyone, in no order. With `idPrefix`, no other game is read. */
  finished(player?: string, idPrefix?: string): Promise<Iterable<StoredRecord>>;
  unfinished(player?: string): Promise<Iterable<StoredRecord>>;
  /** About how many games the player has finished, up to `most`. It reads none of them. */
  countFinished(player: string, most: number): Promise<number>;
  /** The id of the player's game at a place. A place names one series, such as a list or a web address. */
  gameAt(player: string, place: string): Promise<string | undefined>;
  /** The same for each of the player's places. With `toContinue`, those whose series is over may be left out. */
  places(player: string, wanted?: { readonly toContinue?: boolean }): Promise<ReadonlyMap<string, string>>;
  /** Everyone who has a saved game, in no order. */
  players(): Promise<string[]>;
  /** Keeps a name that was given on this device, with or without games. Rejects with a DataError if it cannot. */
  addPlayer(player: string): Promise<void>;
  /** The names that `addPlayer` has kept, in no order. */
  addedPlayers(): Promise<string[]>;
  /**
   * Removes a player's name, places and games. With `only`, any other game stays: one that cannot be read, or that
   * another window has finished since. Rejects with a DataError if it cannot.
   */
  removePlayer(player: string, only?: readonly StoredRecord[]): Promise<void>;
  /** Adds a problem: a record has the right form, but its moves cannot be played. */
  reportUnplayable(record: StoredRecord, error: unknown): void;
  /** What could not be read since the last call, as sentences that are safe to print. */
  takeProblems(): string[];
}

function continues(earlier: StoredRecord, later: StoredRecord): boolean {
  return earlier.game.moves.every((move, turn) => move === later.game.moves[turn]);
}

/**
 * What to do with a record, given the one that the store already has under its id. Two windows may play one game, so a
 * finished game never changes, and a late save takes away no move and no mark of assistance.
 */
export function resolveSave(
  record: StoredRecord,
  existing: StoredRecord | "newer" | undefined,
): { readonly write?: StoredRecord; readonly conflict?: Conflict } {
  if (existing === "newer") return { conflict: "newer-version" };
  if (existing?.result) {
    const isSame =
      existing.game.quit === record.game.quit && continues(existing, record) && continues(record, existing);
    return isSame ? {} : { conflict: "finished-elsewhere" };
  }
  // Two windows may each deal the day's puzzle, which has one id. Those are different games.
  if (existing?.startedAt !== record.startedAt) {
    return existing && isBegun(existing) && !isBegun(record) ? {} : { write: record };
  }
  if (record.result === undefined && !continues(existing, record)) return {};
  return { write: existing.assisted ? { ...record, assisted: true } : record };
}

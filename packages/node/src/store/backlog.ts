import { playerKey, type StoredRecord } from "@wordgames/core/records";

/** A game whose latest record the disk has refused. */
export interface UnsavedGame {
  readonly record: StoredRecord;
  readonly error: unknown;
}

const RETRY_MS = 2000;
const keyOf = (player: string, id: string): string => `${id} ${playerKey(player)}`;

/** The records that one data folder has refused. They are tried again for as long as the process lives. */
export class Backlog {
  readonly #waiting = new Map<string, UnsavedGame & { readonly write: () => unknown }>();
  #timer: NodeJS.Timeout | undefined;

  get games(): UnsavedGame[] {
    return [...this.#waiting.values()];
  }

  find(player: string, id: string): StoredRecord | undefined {
    return this.#waiting.get(keyOf(player, id))?.record;
  }

  /** Gives up on a player's records. */
  drop(player: string): void {
    for (const [key, { record }] of this.#waiting) if (key === keyOf(player, record.id)) this.#waiting.delete(key);
  }

  /** Writes a record in place of any that is waiting for its game. If that throws, so does this, and the record waits. */
  attempt<Result>(record: StoredRecord, write: () => Result): Result {
    const key = keyOf(record.player, record.id);
    try {
      const result = write();
      this.#waiting.delete(key);
      return result;
    } catch (error) {
      this.#waiting.set(key, { record, write, error });
      this.#timer ??= setTimeout(() => {
        this.#timer = undefined;
        this.retry();
      }, RETRY_MS).unref();
      throw error;
    }
  }

  /**
   * Earliest first, so that a list ends up at its latest place. During play it stops at the first that fails: a move
   * must not cost more for every game that is waiting.
   */
  retry({ all = false }: { all?: boolean } = {}): void {
    for (const { record, write } of this.#waiting.values()) {
      try {
        this.attempt(record, write);
      } catch {
        if (!all) return;
      }
    }
  }
}

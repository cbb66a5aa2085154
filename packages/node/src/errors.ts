export const EXIT_CODES = { data: 1, usage: 2, interrupted: 130 } as const;

/** A file or saved data that cannot be used: exit code 1. The message names the cause and is safe to print. */
export class DataError extends Error {}

/** Wrong usage: exit code 2. The message names the cause and is safe to print. */
export class UsageError extends Error {}

/** Practice was asked for, and no word is due. It is no fault, so the exit code is 0. */
export class NothingDue extends DataError {
  /** The date on which the next word falls due, if any is waiting. */
  readonly next: string | undefined;

  constructor(message: string, next: string | undefined) {
    super(message);
    this.next = next;
  }
}

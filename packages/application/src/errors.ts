/** An error whose message is meant for the player: it names the cause, and is safe to print. Any other is a bug. */
export class PlayerError extends Error {}

/** What was asked for cannot be played. */
export class UsageError extends PlayerError {}

/** A word list or saved data cannot be used. */
export class DataError extends PlayerError {}

/** Practice was asked for, and no word is due. */
export class NothingDue extends PlayerError {
  /** The date on which the next word falls due, if any is waiting. */
  readonly next: string | undefined;

  constructor(message: string, next: string | undefined) {
    super(message);
    this.next = next;
  }
}

/** The library refuses options that cannot be played with a RangeError that is written for the player. */
export function refusingOptions<Result>(use: () => Result): Result {
  try {
    return use();
  } catch (error) {
    throw error instanceof RangeError ? new UsageError(error.message, { cause: error }) : error;
  }
}

/** A game of the user's own has failed, through a fault of its own. */
export class GameFault extends TypeError {
  readonly game: string;

  constructor(game: string, cause: unknown) {
    super(cause instanceof Error ? cause.message : String(cause), { cause });
    this.game = game;
  }
}

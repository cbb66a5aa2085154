import type { GameJson, GameName, GameView } from "../games/game.ts";

/** All that is kept of one game: enough to resume it, review it and count it. It is plain JSON. */
export interface GameRecord {
  /** Unique to this game, and the same in every record of it. Only a to z, digits and `-`. */
  readonly id: string;
  /** The name as it was given. Names match whatever their case. */
  readonly player: string;
  /** When the game was dealt, in milliseconds since 1970. */
  readonly startedAt: number;
  /** When this record was made: at the last move, once the game is over. */
  readonly updatedAt: number;
  /** The local date on which the game was dealt, as YYYY-MM-DD. */
  readonly day: string;
  /** The date of the daily puzzle, if the game is one. It counts towards the daily streak when this equals `day`. */
  readonly daily?: string;
  /** The setup and the moves. */
  readonly game: GameJson;
  /** The word list in use, which the coach reasons from. It is the same array in every record of a series. */
  readonly words: readonly string[];
  /** If the list has clues, the clue of each of `words`, or an empty string. It too is one array for a series. */
  readonly clues?: readonly string[];
  /** The length that the series deals, if one was asked for. */
  readonly length?: number;
  /** The secret's clue, where one is known. */
  readonly clue?: string;
  /** Whether the player took a hint or a clue. */
  readonly assisted: boolean;
  /** False for a game whose secret the player chose, which statistics leave out. */
  readonly counted: boolean;
  /** While a word of a spelling list is being played, how far the list has got. */
  readonly spelling?: {
    /** How many words this pass through the list has. */
    readonly size: number;
    /** The words that are still to come. */
    readonly left: readonly string[];
    /** The words missed so far. */
    readonly missed: readonly string[];
  };
}

/** Where a series keeps its games. */
export interface RecordKeeper {
  /** The present moment: the library never reads the clock itself. */
  now(): Date;
  /**
   * Called at the deal and after every move, before the player sees the result. The view tells whether the game
   * is over. A string that it returns, or an error that it throws, is shown as a warning, and play goes on.
   */
  save(record: GameRecord, view: GameView): unknown;
  /** A player's game of a daily puzzle, finished or not. Without this, a daily puzzle can be played any number of times. */
  findDaily?(player: string, game: GameName, day: string): GameRecord | undefined;
}

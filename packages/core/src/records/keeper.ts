import type { GameJson, GameName, GameView } from "../engine/game.ts";
import type { GameSummary } from "./game-summary.ts";
import type { GameRecord } from "./record.ts";

/** How far a saved game has got. */
export interface SavedProgress extends Pick<GameJson, "moves" | "quit">, Pick<GameRecord, "assisted"> {}

/** Where a series keeps its games. */
export interface RecordKeeper<Name extends string = GameName> {
  /** The present moment: the library never reads the clock itself. */
  now(): Date;
  /**
   * Called at the deal and after every move, before the player sees the result. The view tells whether the game
   * is over. A string that it returns, or an error that it throws, is shown as a warning, and play goes on. It may
   * return a promise, whose rejection is shown in the same way.
   */
  save(record: GameRecord<Name>, view: GameView<Name>): unknown;
  /**
   * A player's game of a daily puzzle, finished or not. Each language has puzzles of its own, and English may come as
   * undefined. So has each list, and `id` is then the id of the record. Without this, a daily puzzle can be played any
   * number of times.
   */
  findDaily?(player: string, game: Name, day: string, lang?: string, id?: string): GameRecord<Name> | undefined;
  /** The player's finished daily puzzles. With this, a daily puzzle ends with their streak and their figures. */
  dailyGames?(player: string): readonly (GameRecord<string> | GameSummary)[];
  /**
   * How far the saved game of this id has got. It is asked before each move, so that a window that has fallen behind
   * another takes up the saved game and does not write over it.
   */
  progressOf?(player: string, id: string): SavedProgress | undefined;
}

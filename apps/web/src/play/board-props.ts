import type { HostedSeries, Snapshot } from "@wordgames/application";
import type { CrosswordBoard, Round, SearchBoard } from "@wordgames/core";
import type { ComponentChildren } from "preact";

/** The boards that are one grid, by shape. */
export interface SquareBoards {
  readonly crossword: CrosswordBoard;
  readonly search: SearchBoard;
}

/** What the component of every shape of board is given. */
export interface BoardProps {
  readonly series: HostedSeries;
  readonly snapshot: Snapshot;
  readonly round: Round<string>;
  /** Whether the result is on the screen. Until then, a game that is over keeps its layout. */
  readonly isRevealed: boolean;
  /** The buttons for a hint, giving up and so on. */
  readonly actions: ComponentChildren;
}

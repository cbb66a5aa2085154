import type { OwnGames } from "@wordgames/core";
import { type ComponentType, type Context, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Keys } from "../keys.ts";
import type { BoardProps, SquareBoards } from "./board-props.ts";

/** All that the play screen needs from what is around it: the site's whole page, or an element on someone else's. */
export interface Host extends OwnGames {
  readonly keys: Keys;
  readonly isAnimated: boolean;
  /** Whether there is room for a crossword's clues beside its grid. As in crossword.css. */
  readonly isWide: boolean;
  /** The boards that are one grid. The site fetches them only when they are played. */
  readonly grids: {
    readonly [Shape in keyof SquareBoards]: ComponentType<BoardProps & { board: SquareBoards[Shape] }>;
  };
  /** The player's choice of voice for each language, as JSON. */
  readonly voices: { get(): string | undefined; set(text: string): void };
}

export const HostContext: Context<Host | undefined> = createContext<Host | undefined>(undefined);

export function useHost(): Host {
  return useContext(HostContext) as Host;
}

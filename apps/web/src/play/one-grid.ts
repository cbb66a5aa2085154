import type { Round } from "@wordgames/core";

export type OneGridShape = "crossword" | "search";

/** The shape of a game that has all its words in one grid. Such a game has no one secret, and no line is typed in it. */
export function oneGridShape(round: Round<string> | undefined): OneGridShape | undefined {
  const shape = round?.drawing?.shape;
  return shape === "crossword" || shape === "search" ? shape : undefined;
}

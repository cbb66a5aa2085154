import type { PuzzleSoFar } from "./coach.ts";

/** What the coach holds on to while the player is elsewhere. A front end makes one for each run. */
export class CoachMemory<Puzzle = PuzzleSoFar> {
  /** The language of the words, once the player has chosen one in the coach. The settings never hear of it. */
  lang: string | undefined;
  readonly #puzzles = new Map<string, Puzzle>();

  recall(game: string): Puzzle | undefined {
    return this.#puzzles.get(game);
  }

  /** Nobody comes back for a solved puzzle, so it is forgotten. */
  keep(game: string, puzzle: Puzzle, { solved = false }: { readonly solved?: boolean } = {}): void {
    if (solved) this.#puzzles.delete(game);
    else this.#puzzles.set(game, puzzle);
  }
}

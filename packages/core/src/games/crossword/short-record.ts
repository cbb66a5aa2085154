// A crossword is typed a letter at a time, which takes hundreds of moves. A result code gets these in their place.
import type { Language } from "../../words/language.ts";
import type { Cell, Entry, Grid } from "./grid.ts";
import { writing } from "./moves.ts";

/** Moves that lead to the same result: each check and reveal, and between them one move for each entry that changed. */
export class ShortRecord {
  readonly #moves: string[] = [];
  /** The letters that `#moves` leave in the grid. */
  #letters = new Map<Cell, string | null>();
  readonly #grid: Grid;
  readonly #language: Language;

  constructor(grid: Grid, language: Language) {
    this.#grid = grid;
    this.#language = language;
  }

  /** Adds a check or a reveal, which `play` makes in the grid. */
  add<Result>(move: string, play: () => Result): Result {
    this.#moves.push(...this.#changes(), move);
    const result = play();
    this.#letters = new Map(this.#grid.entries.flatMap(({ cells }) => cells.map((cell) => [cell, cell.letter])));
    return result;
  }

  moves(): string[] {
    return [...this.#moves, ...this.#changes()];
  }

  #changes(): string[] {
    const { entries, isRight } = this.#grid;
    const letters = new Map(this.#letters);
    const hasChanged = (cell: Cell): boolean => {
      const before = letters.get(cell) ?? null;
      return before !== cell.letter && !(isRight(cell) && isRight(cell, before));
    };
    const isSlipOf = (id: string, cell: Cell): boolean => hasChanged(cell) && !isRight(cell) && cell.typedIn === id;
    const slips = ({ id, cells }: Entry): number => cells.filter((cell) => isSlipOf(id, cell)).length;
    // The wrong letters go first, so that no grid on the way is all right, which would end the game.
    return entries
      .toSorted((a, b) => slips(b) - slips(a))
      .flatMap(({ id, cells }) => {
        // A wrong letter is left to the entry that it was typed in, whose misspelling it is.
        const own = cells.filter((cell) => (isRight(cell) ? hasChanged(cell) : isSlipOf(id, cell)));
        if (own.length === 0) return [];
        for (const cell of own) letters.set(cell, cell.letter);
        return writing(
          id,
          cells.map((cell) => letters.get(cell) ?? null),
          this.#language,
        );
      });
  }
}

// A crossword's grid: its entries, and what is in each of its squares.
import type { CrosswordEntry, CrosswordSquare } from "../../engine/square-boards.ts";
import { lettersOf, type Placement, squaresOf } from "../../puzzles/layout.ts";
import { lengthsOf, numberEntries } from "../../puzzles/numbering.ts";
import { type Language, reveals } from "../../words/language.ts";

/** Entries that cross share one of these. */
export interface Cell {
  readonly answer: string;
  letter: string | null;
  /** The id of the entry in which the letter was typed. */
  typedIn?: string;
  mark?: CrosswordSquare["mark"];
  number?: number;
}

export interface Entry extends Pick<CrosswordEntry, "id" | "number" | "direction" | "squares" | "lengths"> {
  readonly word: string;
  /** Its place among the setup's words. */
  readonly at: number;
  readonly cells: readonly Cell[];
}

export interface Grid {
  readonly rows: readonly (readonly (Cell | undefined)[])[];
  /** Across and then down, by number. */
  readonly entries: readonly Entry[];
  /** Whether a cell has its answer, or would have with this letter. */
  isRight(cell: Cell, letter?: string | null): boolean;
  isSolved(entry: Entry): boolean;
}

/** A letter that is known to be right can no longer be changed. */
export const isKnown = ({ mark }: Cell): boolean => mark === "right" || mark === "revealed";
export const isFull = ({ cells }: Entry): boolean => cells.every(({ letter }) => letter !== null);
export const textOf = ({ cells }: Entry): string => cells.map(({ letter }) => letter ?? "_").join("");

/** An empty grid. Throws a RangeError if two words do not fit where they meet. */
export function makeGrid(placements: readonly Placement[], language: Language): Grid {
  const rows: Cell[][] = [];
  const entries = numberEntries(placements).map((placement, at): Entry => {
    const { word, number, step } = placement;
    const letters = lettersOf(word, language);
    const squares = squaresOf(placement, letters.length);
    const cells = squares.map(({ row, column }, place) => {
      const answer = letters[place] as string;
      rows[row] ??= [];
      rows[row][column] ??= { answer, letter: null };
      const cell = rows[row][column];
      if (language.keyOf(cell.answer) !== language.keyOf(answer))
        throw new RangeError("Two words differ where they cross.");
      if (place === 0) cell.number = number;
      return cell;
    });
    const direction = step[0] ? "down" : "across";
    const lengths = lengthsOf(word, language.rules);
    return { id: `${number}${direction[0]}`, number, direction, squares, lengths, word, at, cells };
  });
  if (new Set(entries.map(({ id }) => id)).size < entries.length)
    throw new RangeError("Two words have the same place.");
  const width = Math.max(...Array.from(rows, (row) => row?.length ?? 0));
  const isRight = (cell: Cell, letter = cell.letter): boolean =>
    letter !== null && reveals(letter, cell.answer, language);
  return {
    rows: Array.from(rows, (row) => Array.from({ length: width }, (_, column) => row?.[column])),
    entries: entries.sort(
      (a, b) => Number(a.direction === "down") - Number(b.direction === "down") || a.number - b.number,
    ),
    isRight,
    isSolved: ({ cells }) => cells.every((cell) => isRight(cell)),
  };
}

// The boards that are one grid of squares, with several words in it.

/** A square of a grid, counted from 0 at the top left. */
export interface Square {
  /** Its row. */
  readonly row: number;
  /** Its column. */
  readonly column: number;
}

/** A square of a crossword that takes a letter. */
export interface CrosswordSquare {
  /** What is written in it, in lower case, or null while it is empty. Once the game is over, the right letter. */
  readonly letter: string | null;
  /** The number of the entries that begin here, if any do. */
  readonly number?: number;
  /** What a check or a reveal has shown of the letter. Only a `wrong` one can still be changed. */
  readonly mark?: "right" | "wrong" | "revealed";
  /** A key that belongs in this square too, if it is typed next: `e` after the `o` of œ, or in German of ö. */
  readonly awaits?: string;
}

/** A word of a crossword. */
export interface CrosswordEntry {
  /** What a move calls it, such as `1a` or `12d`. */
  readonly id: string;
  /** The number in its first square. */
  readonly number: number;
  /** Which way it runs. */
  readonly direction: "across" | "down";
  /** Its squares, in order. */
  readonly squares: readonly Square[];
  /** Its clue, safe to print. Until the game is over, the word is blanked in it. */
  readonly clue: string;
  /** How many letters it has, such as `5`, or `3,5` for a phrase. */
  readonly lengths: string;
  /** Whether every one of its squares has a letter, right or wrong. */
  readonly isFull: boolean;
  /** The word, once the game is over. */
  readonly word?: string;
}

/** A crossword. */
export interface CrosswordBoard {
  /** Tells the boards apart. */
  readonly shape: "crossword";
  /** Each row's squares, with null where no word runs. */
  readonly squares: readonly (readonly (CrosswordSquare | null)[])[];
  /** The entries across and then those down, each with a `label` such as `1 across`. */
  readonly entries: readonly (CrosswordEntry & { readonly label: string })[];
  /** What the two lists of clues are called. */
  readonly headings: Readonly<Record<CrosswordEntry["direction"], string>>;
  /** What each mark of a square is called. */
  readonly marks: Readonly<Record<NonNullable<CrosswordSquare["mark"]>, string>>;
  /** How far the player has got, such as `3 of 10 words filled in`. */
  readonly progress: string;
}

/** A word to look for in a word search. */
export interface SearchEntry {
  /** In lower case. Where only clues are listed, it is absent until the word is found or the game is over. */
  readonly word?: string;
  /** Where only clues are listed, its clue with its lengths, safe to print. */
  readonly clue?: string;
  /** Whether the player has found it. */
  readonly found: boolean;
  /** Its squares in order, once it is found or the game is over. */
  readonly squares?: readonly Square[];
  /** Its first square, if a hint has shown that. */
  readonly hint?: Square;
}

/** A word search. */
export interface SearchBoard {
  /** Tells the boards apart. */
  readonly shape: "search";
  /** Each row's letters, in lower case. */
  readonly grid: readonly (readonly string[])[];
  /** The words to look for, in an order that says nothing of where they are. */
  readonly entries: readonly SearchEntry[];
  /** How far the player has got, such as `3 of 10 words found`. */
  readonly progress: string;
}

/**
 * What a move in a word search calls a square: its column's letter, and its row's number.
 * @example
 * squareName({ row: 3, column: 1 }); // "b4"
 */
export function squareName({ row, column }: Square): string {
  return `${String.fromCharCode(0x61 + column)}${row + 1}`;
}

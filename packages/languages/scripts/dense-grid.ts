// Grows a small crossword from a large stock of words, by choosing at each step the word that crosses most.

export interface Entry {
  readonly word: string;
  readonly row: number;
  readonly column: number;
  readonly isDown: boolean;
}

export interface DenseGrid {
  /** In reading order, with the grid trimmed to them. */
  readonly entries: readonly Entry[];
  readonly crossings: number;
  readonly area: number;
}

/** The words that have a length, and a letter at a place. The ones to prefer come first. */
export type Stock = (length: number, at: number, letter: string) => readonly string[];

export interface GridRules {
  /** The most rows, and the most columns. */
  readonly side: number;
  readonly wordCount: number;
  readonly lengths: readonly number[];
  /** Whether two words may be in one grid. */
  goTogether(a: string, b: string): boolean;
}

/** A run of squares that could hold a word, and the letters that are already on it. */
interface Slot extends Omit<Entry, "word"> {
  readonly length: number;
  readonly given: readonly (readonly [at: number, letter: string])[];
}

export function stockOf(words: readonly string[]): Stock {
  const index = new Map<string, string[]>();
  for (const word of words) {
    [...word].forEach((letter, at) => {
      const key = `${word.length}${letter}${at}`;
      if (!index.get(key)?.push(word)) index.set(key, [word]);
    });
  }
  return (length, at, letter) => index.get(`${length}${letter}${at}`) ?? [];
}

/** `below` draws a whole number under its argument. Undefined if the grid gets stuck before it has all its words. */
export function growGrid(
  first: string,
  stock: Stock,
  rules: GridRules,
  below: (count: number) => number,
): DenseGrid | undefined {
  const { side, wordCount, lengths, goTogether } = rules;
  // An empty border spares every look at a neighbour a check of the edge.
  const stride = side + 2;
  const letters = new Array<string>(stride * stride).fill("");
  const entries: Entry[] = [];
  const squareOf = (row: number, column: number) => (row + 1) * stride + column + 1;

  function add(entry: Entry): void {
    const start = squareOf(entry.row, entry.column);
    [...entry.word].forEach((letter, at) => {
      letters[start + at * (entry.isDown ? stride : 1)] = letter;
    });
    entries.push(entry);
  }

  function slotsFrom(row: number, column: number, isDown: boolean, slots: Slot[]): void {
    const [along, aside] = isDown ? [stride, 1] : [1, stride];
    const start = squareOf(row, column);
    const given: [number, string][] = [];
    if (letters[start - along]) return;
    for (let at = 0, square = start; at < side - (isDown ? row : column); at++, square += along) {
      const letter = letters[square];
      if (letter ? letters[square + along] : letters[square - aside] || letters[square + aside]) return;
      if (letter) given.push([at, letter]);
      if (given.length > 0 && !letters[square + along] && lengths.includes(at + 1)) {
        slots.push({ row, column, isDown, length: at + 1, given: [...given] });
      }
    }
  }

  function nextEntry(): Entry | undefined {
    const slots: Slot[] = [];
    for (let row = 0; row < side; row++) {
      for (let column = 0; column < side; column++) {
        slotsFrom(row, column, false, slots);
        slotsFrom(row, column, true, slots);
      }
    }
    for (let crossings = 4; crossings > 0; crossings--) {
      const left = slots.filter(({ given }) => given.length === crossings);
      while (left.length > 0) {
        const { row, column, isDown, length, given } = left.splice(below(left.length), 1)[0] as Slot;
        const word = stock(length, ...(given[0] as [number, string])).find(
          (word) =>
            given.every(([at, letter]) => word[at] === letter) &&
            entries.every((other) => goTogether(word, other.word)),
        );
        if (word) return { word, row, column, isDown };
      }
    }
    return undefined;
  }

  add({ word: first, row: below(side), column: below(side - first.length + 1), isDown: false });
  while (entries.length < wordCount) {
    const entry = nextEntry();
    if (entry === undefined) return undefined;
    add(entry);
  }
  return trimmed(entries, letters.filter(Boolean).length);
}

/** A grid that is taller than it is wide is turned, since a terminal has few rows. */
function trimmed(entries: readonly Entry[], filled: number): DenseGrid {
  const top = Math.min(...entries.map(({ row }) => row));
  const left = Math.min(...entries.map(({ column }) => column));
  const height = Math.max(...entries.map(({ word, row, isDown }) => row + (isDown ? word.length : 1))) - top;
  const width = Math.max(...entries.map(({ word, column, isDown }) => column + (isDown ? 1 : word.length))) - left;
  const moved = entries.map(({ word, row, column, isDown }) =>
    height > width
      ? { word, row: column - left, column: row - top, isDown: !isDown }
      : { word, row: row - top, column: column - left, isDown },
  );
  return {
    entries: moved.sort((a, b) => a.row - b.row || a.column - b.column || Number(a.isDown) - Number(b.isDown)),
    crossings: entries.reduce((sum, { word }) => sum + word.length, 0) - filled,
    area: width * height,
  };
}

// Checks a finished layout against the rules, with none of the code that made it.
import type { Directions, Layout, Placement, WordSearchLayout } from "../src/puzzles/index.ts";

/** Which letters are the same. Without `ownLetters`, the language's collation decides. */
export interface Alphabet {
  readonly lang?: string;
  readonly ownLetters?: string;
}

const EIGHT_WAYS = [-1, 0, 1]
  .flatMap((rows) => [-1, 0, 1].map((columns) => [rows, columns] as const))
  .filter(([rows, columns]) => rows || columns);
const segmenter = new Intl.Segmenter("en");
const splitWords = new Map<string, string[]>();

export function squaresIn(word: string): string[] {
  const letters =
    splitWords.get(word) ??
    [...segmenter.segment(word)].map(({ segment }) => segment).filter((part) => /\p{L}/u.test(part));
  splitWords.set(word, letters);
  return letters;
}

/** Gives each letter one character, shared by the letters that are the same, so that words compare as strings. */
function folder({ lang = "en", ownLetters }: Alphabet): (letters: readonly string[]) => string {
  const { compare } = new Intl.Collator(lang, { sensitivity: "base" });
  const bare = (letter: string) =>
    ownLetters?.includes(letter) ? letter : letter.normalize("NFD").replace(/\p{M}/gu, "");
  const isSame = (a: string, b: string) => (ownLetters === undefined ? compare(a, b) === 0 : bare(a) === bare(b));
  const signs = new Map<string, string>();
  function signOf(letter: string): string {
    if (!signs.has(letter)) {
      signs.set(
        letter,
        [...signs].find(([other]) => isSame(letter, other))?.[1] ?? String.fromCharCode(0x100 + signs.size),
      );
    }
    return signs.get(letter) as string;
  }
  return (letters) => letters.map(signOf).join("");
}

function cellsOf({
  word,
  row,
  column,
  step,
}: Placement): { row: number; column: number; name: string; letter: string }[] {
  return squaresIn(word).map((letter, at) => {
    const [r, c] = [row + at * step[0], column + at * step[1]];
    return { row: r, column: c, name: `${r},${c}`, letter };
  });
}

function listFaults({ entries, unplaced }: Layout, words: readonly string[]): string[] {
  const named = [...entries.map(({ word }) => word), ...unplaced].sort().join();
  return named === [...new Set(words)].sort().join() ? [] : [`the layout names ${named}`];
}

/** How many squares two words share. */
export function crossingsOf({ entries }: Layout): number {
  const names = entries.flatMap(cellsOf).map(({ name }) => name);
  return names.length - new Set(names).size;
}

/** Everything that is wrong with a crossword of some words, in lower case. */
export function crosswordFaults(layout: Layout, words: readonly string[], alphabet: Alphabet = {}): string[] {
  const { width, height, entries } = layout;
  const fold = folder(alphabet);
  const faults = listFaults(layout, words);
  const cells = entries.flatMap(cellsOf);
  if (cells.length === 0) return faults;

  const grid = new Map(cells.map(({ name, letter }) => [name, fold([letter])]));
  for (const { name, letter } of cells) if (grid.get(name) !== fold([letter])) faults.push(`letters clash at ${name}`);
  const [rows, columns] = [cells.map(({ row }) => row), cells.map(({ column }) => column)];
  const edges = [Math.min(...rows), Math.min(...columns), Math.max(...rows) + 1, Math.max(...columns) + 1];
  if (`${edges}` !== `${[0, 0, height, width]}`) faults.push("the grid is not trimmed to its words");

  const runs: string[] = [];
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      for (const [down, across] of [
        [0, 1],
        [1, 0],
      ] as const) {
        const at = (offset: number) => grid.get(`${row + offset * down},${column + offset * across}`);
        let run = "";
        while (!at(-1) && at(run.length)) run += at(run.length);
        if (run.length > 1) runs.push(`${row},${column} ${down},${across} ${run}`);
      }
    }
  }
  const listed = entries.map(({ word, row, column, step }) => `${row},${column} ${step} ${fold(squaresIn(word))}`);
  if (`${runs}` !== `${listed}`) faults.push("the runs of letters, in reading order, are not the entries");

  const reached = new Set([cells[0]?.name]);
  for (const name of reached) {
    const [row = 0, column = 0] = `${name}`.split(",").map(Number);
    for (const next of [
      `${row - 1},${column}`,
      `${row + 1},${column}`,
      `${row},${column - 1}`,
      `${row},${column + 1}`,
    ]) {
      if (grid.has(next)) reached.add(next);
    }
  }
  if (reached.size < grid.size) faults.push("the words are not all joined");
  return faults;
}

interface SearchRules extends Alphabet {
  readonly directions?: Directions;
  readonly excluded?: readonly string[];
}

/** Everything that is wrong with a word search of some words, in lower case. */
export function wordSearchFaults(
  layout: WordSearchLayout,
  words: readonly string[],
  rules: SearchRules = {},
): string[] {
  const { width, height, entries, grid } = layout;
  const { directions = "normal", excluded = [] } = rules;
  const fold = folder(rules);
  const faults = listFaults(layout, words);
  const isLetter = (text: string) => squaresIn(text)[0] === text && text === text.toLowerCase();
  if (grid.length !== height || grid.some((row) => row.length !== width || !row.every(isLetter))) {
    return [...faults, "the grid is not full of single letters"];
  }

  const allowed = { easy: /^(0,1|1,0)$/, normal: /^(.*,1|1,0)$/, hard: /./ }[directions];
  const homes = entries.map((entry) => cellsOf(entry).map(({ name }) => name));
  entries.forEach((entry, at) => {
    const { word, step } = entry;
    if (!allowed.test(`${step}`) || !EIGHT_WAYS.some((way) => `${way}` === `${step}`))
      faults.push(`${word} runs ${step}`);
    if (cellsOf(entry).some(({ row, column, letter }) => grid[row]?.[column] !== letter))
      faults.push(`${word} is not there`);
    if (homes.some((home, other) => other !== at && home.filter((name) => homes[at]?.includes(name)).length > 1)) {
      faults.push(`${word} has no place of its own`);
    }
  });

  const listed = new Map(entries.map(({ word }) => [fold(squaresIn(word)), word]));
  if (listed.size < entries.length) faults.push("two words have the same letters");
  const sought = new Map([...excluded.map((word) => [fold(squaresIn(word)), word] as const), ...listed]);
  const folded = grid.map(fold);
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      for (const [rows, columns] of EIGHT_WAYS) {
        let run = "";
        for (let r = row, c = column; folded[r]?.[c]; r += rows, c += columns) {
          run += folded[r]?.[c];
          const word = sought.get(run);
          if (word === undefined) continue;
          const around = entries.find(
            (_, at) => homes[at]?.includes(`${row},${column}`) && homes[at].includes(`${r},${c}`),
          );
          const isTwin =
            around && listed.has(run) && around.word !== word && squaresIn(around.word).length === run.length;
          if (!around || isTwin) faults.push(`${word} can be read from ${row},${column} to ${r},${c}`);
        }
      }
    }
  }
  return faults;
}

// A crossword, with its clues, a word bank or both.
import {
  type Layout,
  layOutCrossword,
  lengthsOf,
  lettersOf,
  numberEntries,
  type Square,
  squaresOf,
} from "@wordgames/core/puzzles";
import { html, type Markup } from "../../html.ts";
import type { Setting, SheetKind } from "../kind.ts";
import { centresOf, gridBody, inCase, letterAt, nameOf, numberAt, SIDE } from "../paper/grid.ts";
import { type Block, bankBlock, columnsBlock, remarkBlock } from "../paper/lists.ts";
import { KEY_HEIGHT, SHEET_HEIGHT } from "../paper/page.ts";
import { alphabetical, type SheetWord, suits, wordNamed } from "../words.ts";
import { givenSquares } from "./given-letters.ts";

const FEWEST_FOR_A_START = 8;
/** A pupil may take each of these for two letters. */
const JOINED_LETTERS = ["œ", "æ", "ß"];
const SHADING = "M0 5l5-5M0 10l10-10M0 15l15-15M0 20l20-20M5 20l15-15M10 20l10-10M15 20l5-5";

interface Entry extends SheetWord {
  readonly number: number;
  readonly isAcross: boolean;
  readonly letters: readonly string[];
  readonly squares: readonly Square[];
}

function entriesOf(layout: Layout, words: readonly SheetWord[], { language }: Setting): Entry[] {
  const entries = numberEntries(layout.entries).map((entry) => {
    const letters = lettersOf(entry.word, language);
    const squares = squaresOf(entry, letters.length);
    return { ...wordNamed(words, entry.word), number: entry.number, isAcross: entry.step[0] === 0, letters, squares };
  });
  return entries.sort((a, b) => a.number - b.number);
}

/** A gap with a square on each side looks like one more square, so it is shaded with lines. */
function shadedGaps(layout: Layout, squares: readonly Square[]): Markup[] {
  const [centreOf, names] = [centresOf(layout), new Set(squares.map(nameOf))];
  const isSquare = (row: number, column: number): boolean => names.has(nameOf({ row, column }));
  return squares.flatMap(({ row, column }) => {
    const around = [isSquare(row + 1, column - 1), isSquare(row + 1, column + 1), isSquare(row + 2, column)];
    if (isSquare(row + 1, column) || around.includes(false)) return [];
    const { x, y } = centreOf({ row: row + 1, column });
    return html`<path transform="translate(${x - SIDE / 2} ${y - SIDE / 2})" d="${SHADING}"/>`;
  });
}

function drawing(
  layout: Layout,
  entries: readonly Entry[],
  isShown: (square: string) => boolean,
  { language, lowerCase }: Setting,
): Markup {
  const centreOf = centresOf(layout);
  const numbers = new Map(entries.map(({ squares, number }) => [nameOf(squares[0] as Square), number]));
  const cells = entries.flatMap(({ squares, letters }) =>
    squares.map((square, at) => ({ square, letter: letters[at] as string })),
  );
  // Where é crosses e, the plain letter comes last and is the one that is drawn: it is wrong in neither word.
  cells.sort((a, b) => b.letter.normalize("NFD").length - a.letter.normalize("NFD").length);
  const byName = new Map(cells.map((cell) => [nameOf(cell.square), cell]));
  const gaps = shadedGaps(
    layout,
    Array.from(byName.values(), ({ square }) => square),
  );
  const drawn = [...byName].map(([name, { square, letter }]) => {
    const { x, y } = centreOf(square);
    const [left, top, number] = [x - SIDE / 2, y - SIDE / 2, numbers.get(name)];
    return [
      html`<rect x="${left}" y="${top}" width="${SIDE}" height="${SIDE}"/>`,
      number !== undefined && numberAt({ x, y }, number),
      isShown(name) && letterAt({ x: x + 0.5, y: y + 3 }, inCase(letter, language, lowerCase)),
    ];
  });
  return html`<g lang="${language.tag}">${drawn}</g>${gaps}`;
}

function acrossAndDown(entries: readonly Entry[], textOf: (entry: Entry) => string, setting: Setting): Block {
  const { across, down } = setting.says.crossword;
  const columns = [across, down].map((heading) => ({
    heading,
    items: entries
      .filter(({ isAcross }) => isAcross === (heading === across))
      .map((entry) => ({ label: entry.number, text: textOf(entry) })),
  }));
  return columnsBlock(columns, setting.language);
}

/** The squares whose letters are printed. A grid with no clues at all has its longest word written in, as a start. */
function givenIn(entries: readonly Entry[], { language }: Setting): Set<string> {
  const needsStart = entries.length >= FEWEST_FOR_A_START && entries.every(({ clue }) => clue === undefined);
  const start = needsStart ? entries.reduce((a, b) => (b.letters.length > a.letters.length ? b : a)) : undefined;
  const slots = entries.map((entry) => ({
    squares: entry.squares.map(nameOf),
    keys: entry.letters.map(language.keyOf),
    isKnown: entry === start || entry.clue !== undefined,
  }));
  return new Set([...(start?.squares.map(nameOf) ?? []), ...givenSquares(slots)]);
}

/** What a pupil must know to fit these words to their squares. */
function remarksOn(entries: readonly Entry[], { says }: Setting): string[] {
  const { noSquare, oneSquare } = says.crossword;
  const joined = JOINED_LETTERS.filter((letter) => entries.some(({ letters }) => letters.includes(letter)));
  const hasSeparators = entries.some(({ word, letters }) => word !== letters.join(""));
  return [...(hasSeparators ? [noSquare] : []), ...joined.map(oneSquare)];
}

/** A grid that is turned on its side is the same puzzle. */
function identityOf({ entries }: Layout): string {
  const upright = entries.map(({ word, row, column, step }) => [word, row, column, step[0]].join());
  const turned = entries.map(({ word, row, column, step }) => [word, column, row, step[1]].join());
  return [upright, turned]
    .map((places) => places.sort().join())
    .sort()
    .join();
}

export const crossword: SheetKind = {
  options: ["bank", "lowerCase"],
  whyLeftOut({ word, clue }, { language, bank }) {
    if (!suits("crossword", word, language)) return "length";
    return bank || clue !== undefined ? undefined : "noClue";
  },
  make(words, seed, setting, varied) {
    const { says, language, bank } = setting;
    const names = words.map(({ word }) => word);
    const layout = layOutCrossword(names, { ...language.rules, seed, varied });
    const entries = entriesOf(layout, words, setting);
    const given = givenIn(entries, setting);
    const clueOf = ({ word, clue }: Entry): string => `${clue} (${lengthsOf(word, language.rules)})`;
    const clued = entries.filter(({ clue }) => clue !== undefined);
    const hasClues = clued.length > 0;
    const listed = alphabetical(entries, language).map(({ written }) => written);
    // With no clues, a pupil looks for words by their length.
    if (!hasClues) listed.sort((a, b) => lettersOf(a, language).length - lettersOf(b, language).length);
    const remarks = remarksOn(entries, setting);
    const blocks = [
      ...(remarks.length > 0 ? [remarkBlock(remarks.join(" "))] : []),
      ...(bank ? [bankBlock(says.bank, listed, language)] : []),
      ...(hasClues ? [acrossAndDown(clued, clueOf, setting)] : []),
    ];
    const empty = drawing(layout, entries, (square) => given.has(square), setting);
    const solved = drawing(layout, entries, () => true, setting);
    const sheet = gridBody(layout, empty, blocks, SHEET_HEIGHT);
    const key = gridBody(layout, solved, [acrossAndDown(entries, ({ answer }) => answer, setting)], KEY_HEIGHT);
    const { title: heading, byClues, byBank, byBoth, bySomeClues } = says.crossword;
    const withBank = !hasClues ? byBank : clued.length < entries.length ? bySomeClues : byBoth;
    return {
      layout,
      identity: identityOf(layout),
      fits: sheet.fits,
      sheet: { ...sheet, heading, instruction: bank ? withBank : byClues },
      key: { ...key, heading, instruction: says.crossword.key },
    };
  },
};

import type { WordOutcome } from "../../engine/definition.ts";
import type { Game, GameSetup, GameView, Refusal } from "../../engine/game.ts";
import { clueReader } from "../../engine/grid-words.ts";
import { lettersTyped } from "../../engine/letter-moves.ts";
import { type SearchBoard, type SearchEntry, type Square, squareName } from "../../engine/square-boards.ts";
import { type GameOptions, refuse, Turns } from "../../engine/turns.ts";
import { lettersOf, STEPS, squaresOf } from "../../puzzles/layout.ts";
import { lengthsOf } from "../../puzzles/numbering.ts";
import { withGermanLetters } from "../../words/german-letters.ts";
import { type Letters, languageOf, spells } from "../../words/language.ts";
import { printable } from "../../words/printable.ts";
import { MAX_TYPED_LENGTH } from "../../words/word-entry.ts";
import { makeLetters } from "./letters.ts";
import type { SearchSentences } from "./sentences.ts";

/** How a hint stands among the saved moves. No guess can look like it. */
const HINT_MOVE = "/hint";
const SQUARE = /\b[a-z]\d{1,3}\b/gi;

export interface SearchView extends GameView<"search">, Pick<SearchBoard, "grid" | "entries"> {}

type Code = "not-a-move" | "not-there";

export interface SearchGame extends Game<"search", Code> {
  /** Shows where one more word starts, and says so. */
  hint(): string;
}

interface Hidden {
  readonly word: string;
  readonly letters: Letters;
  readonly lengths: string;
  /** Once it is found, where the player found it: `ball` may be found inside `baseball`. */
  squares: readonly Square[];
  found: boolean;
  isHinted: boolean;
}

/** A word, where the player says that it is. */
type Find = readonly [Hidden, readonly Square[]];

/** The squares from one end to the other, if they are in a straight line. */
function lineBetween(from: Square, to: Square): Square[] | undefined {
  const [rows, columns] = [to.row - from.row, to.column - from.column];
  if (rows !== 0 && columns !== 0 && Math.abs(rows) !== Math.abs(columns)) return undefined;
  const step = [Math.sign(rows), Math.sign(columns)] as const;
  return squaresOf({ ...from, step }, Math.max(Math.abs(rows), Math.abs(columns)) + 1);
}

export function outcomesOf({ entries }: SearchView): WordOutcome[] {
  return entries.map(({ word = "", found, hint }) => ({ word, found, assisted: hint !== undefined }));
}

/** Word Search: find each word in the grid. The words are checked. Throws a RangeError if one of them is not there. */
export function searchGame(
  secrets: readonly string[],
  grid: SearchBoard["grid"],
  options: GameSetup & GameOptions & { readonly says: SearchSentences },
): SearchGame {
  const { says, clues, directions = "normal", cluesOnly } = options;
  const language = languageOf(options);
  const [secret, clueAt] = [secrets.join(" "), clueReader(secrets, options, language)];
  const letterAt = ({ row, column }: Square): string => grid[row]?.[column] ?? "";
  const isAt = (letters: Letters, line: readonly Square[]): boolean =>
    letters.length === line.length &&
    line.every((square, at) => language.keyOf(letterAt(square)) === language.keyOf(letters[at] as string));
  const linesFrom = (start: Square, { length }: Letters): Square[][] =>
    STEPS.hard.map((step) => squaresOf({ ...start, step }, length));

  const everySquare = grid.flatMap((letters, row) => letters.map((_, column) => ({ row, column })));
  const squaresByName = new Map(everySquare.map((square) => [squareName(square), square]));
  const hidden = secrets.map((word): Hidden => {
    const letters = lettersOf(word, language);
    const starts = everySquare.filter((square) => letterAt(square) === letters[0]);
    const squares = starts.flatMap((start) => linesFrom(start, letters)).find((line) => isAt(letters, line));
    if (squares === undefined) throw new RangeError(`The word "${word}" is not in the grid.`);
    return { word, letters, lengths: lengthsOf(word, language.rules), squares, found: false, isHinted: false };
  });
  const left = (): Hidden[] => hidden.filter(({ found }) => !found);
  const display = (): string => `${hidden.length - left().length}/${hidden.length}`;

  function entryOf({ word, lengths, squares, found, isHinted }: Hidden, at: number, isOver: boolean): SearchEntry {
    const isShown = found || isOver;
    return {
      ...((isShown || !cluesOnly) && { word }),
      ...(cluesOnly && { clue: `${clueAt(at, isShown)} (${lengths})` }),
      found,
      ...(isShown && { squares }),
      ...(isHinted && { hint: squares[0] }),
    };
  }

  const turns = new Turns("search", language, options, () => ({
    secret,
    solved: left().length === 0,
    display: display(),
    cells: [],
    allowed: null,
    own: (isOver) => ({
      directions,
      ...(cluesOnly && { cluesOnly }),
      grid,
      entries: hidden.map((each, at) => entryOf(each, at, isOver)),
    }),
  }));

  function findsBetween(from: Square, to: Square): Find[] | Refusal<Code> {
    const line = lineBetween(from, to);
    if (line === undefined) return refuse<Code>("not-a-move", says.notALine);
    const finds = [line, line.toReversed()].flatMap((squares) =>
      hidden.filter(({ letters }) => isAt(letters, squares)).map((each): Find => [each, squares]),
    );
    return finds.length > 0 ? finds : refuse<Code>("not-there", says.notListed(line.map(letterAt).join("")));
  }

  /** One refusal serves for a wrong square and for a wrong word, since the words may be secret. */
  function findsFrom(start: Square, text: string): Find[] | Refusal<Code> {
    const readings = [text, ...withGermanLetters(text, language)];
    const finds = hidden
      .filter(({ letters }) =>
        readings.some((each) => spells(lettersTyped(each, letters, language), letters, language)),
      )
      .flatMap((each) =>
        linesFrom(start, each.letters).flatMap((line): Find[] => (isAt(each.letters, line) ? [[each, line]] : [])),
      );
    return finds.length > 0 ? finds : refuse<Code>("not-there", says.notAt(printable(text, 40), squareName(start)));
  }

  function readFinds(input: string): Find[] | Refusal<Code> {
    const line = input.slice(0, MAX_TYPED_LENGTH);
    const names = (line.match(SQUARE) ?? []).map((name) => name.toLowerCase());
    const squares = names.map((name) => squaresByName.get(name));
    const unknown = names[squares.indexOf(undefined)];
    if (unknown) return refuse<Code>("not-a-move", says.noSuchSquare(unknown));
    const [[from, to], word] = [squares, line.replace(SQUARE, "").replace(/[,:]/g, "").trim()];
    if (from && to && squares.length === 2) return findsBetween(from, to);
    return from && !to && word ? findsFrom(from, word) : refuse<Code>("not-a-move", says.notAMove);
  }

  const nextToHint = (): Hidden | undefined => left().find(({ isHinted }) => !isHinted);

  const guess: SearchGame["guess"] = (input) => {
    const over = turns.checkInPlay(input);
    const hinted = input === HINT_MOVE && !over && nextToHint();
    if (hinted) {
      hinted.isHinted = true;
      return turns.record(HINT_MOVE, display());
    }
    const finds = over ?? readFinds(input);
    if ("ok" in finds) return finds;
    const [entry, squares] = finds.find(([{ found }]) => !found) ?? (finds[0] as Find);
    if (entry.found) return refuse("repeated", says.foundAlready(entry.word));
    Object.assign(entry, { found: true, squares });
    const ends = [squares[0], squares.at(-1)].map((end) => squareName(end as Square)).join(" ");
    return turns.record(ends, display(), { tone: "good", text: says.found(entry.word, left().length) });
  };

  return {
    guess,
    hint() {
      const entry = nextToHint() ?? left()[0];
      if (entry === undefined) return turns.says.gameOver;
      if (!entry.isHinted) guess(HINT_MOVE);
      const { word, clue, hint } = entryOf(entry, hidden.indexOf(entry), false);
      return says.startsAt(word ?? clue ?? "", squareName(hint as Square));
    },
    giveUp: () => turns.giveUp(),
    view: () => turns.view(),
    getSecret: () => secret,
    toJSON: () => turns.toJSON({ secrets, ...makeLetters(grid), directions, ...(cluesOnly && { cluesOnly, clues }) }),
  };
}

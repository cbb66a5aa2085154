import type { CrosswordBoard, CrosswordSquare } from "@wordgames/core";
import { capital } from "@wordgames/core/words";
import { widest } from "@wordgames/node";
import { boardRows, gridAndList } from "./grid-and-list.ts";
import { pad, paint, type Style, screenWidth, wrap } from "./output.ts";

type Entry = CrosswordBoard["entries"][number];
type Mark = NonNullable<CrosswordSquare["mark"]>;

const SIGNS: Readonly<Record<Mark, string>> = { right: "=", wrong: "!", revealed: "*" };
const STYLES: Readonly<Record<Mark, Style>> = { right: "green", wrong: "red", revealed: "yellow" };
const EMPTY = "_";
const INDENT = " ";
/** A blank line, the progress and the two headings. */
const OTHER_ROWS = 4;

/** Before each letter is its number and, once it has been checked or revealed, a sign. Where both do not fit, the sign stays. */
function drawGrid({ squares }: CrosswordBoard, lang: string | undefined, isCramped: boolean): string[] {
  const letterOf = ({ letter }: CrosswordSquare): string => (letter === null ? EMPTY : capital(letter, lang));
  const width = widest(squares.flat().map((square) => (square ? letterOf(square) : "")));
  const isRoomy = !isCramped && (squares[0]?.length ?? 0) * (width + 3) + INDENT.length <= Math.min(screenWidth(), 80);
  const before = isRoomy ? 3 : 2;
  function draw(square: CrosswordSquare | null): string {
    if (square === null) return " ".repeat(before + width);
    const { mark, number = "" } = square;
    const sign = mark ? SIGNS[mark] : "";
    const both = `${number}${sign}`;
    const letter = paint(mark ? STYLES[mark] : "bold", pad(letterOf(square), width));
    return paint(mark ? STYLES[mark] : "dim", (both.length <= before ? both : sign).padStart(before)) + letter;
  }
  return squares.map((row) => (INDENT + row.map(draw).join("")).trimEnd());
}

function drawClue({ number, clue, lengths, squares, word }: Entry, board: CrosswordBoard, width: number): string[] {
  const letters = squares.map(({ row, column }) => board.squares[row]?.[column]?.letter ?? EMPTY);
  const written = word ?? (letters.some((letter) => letter !== EMPTY) ? letters.join("") : undefined);
  const [first = "", ...rest] = wrap(`${clue} (${lengths})${written ? `: ${written}` : ""}`, "      ", width);
  return [`  ${String(number).padStart(2)}. ${first.trimStart()}`, ...rest];
}

/** On a terminal too short for them all, the clues that have been answered make way for the grid. */
function cluesToShow({ entries, squares }: CrosswordBoard, isCramped: boolean): readonly Entry[] {
  const isWrong = (entry: Entry): boolean =>
    entry.squares.some(({ row, column }) => squares[row]?.[column]?.mark === "wrong");
  const isUnderWay = entries.some(({ isFull, word }) => !isFull && word === undefined);
  return isCramped && isUnderWay ? entries.filter((entry) => !entry.isFull || isWrong(entry)) : entries;
}

export function drawCrossword(board: CrosswordBoard, lang: string | undefined): string[] {
  const marks = new Set(board.squares.flat().flatMap((square) => square?.mark ?? []));
  const legend = Array.from(marks, (mark) => `${SIGNS[mark]} ${board.marks[mark]}`).join(", ");
  const isCramped = board.squares.length + board.entries.length + OTHER_ROWS > boardRows();
  const shown = cluesToShow(board, isCramped);
  const isOver = board.entries.some(({ word }) => word !== undefined);
  const note = [!isOver && board.progress, legend && `(${legend})`].filter(Boolean).join("  ");
  return gridAndList(drawGrid(board, lang, isCramped), (width) => [
    ...(note ? wrap(note, "  ", width) : []),
    ...(["across", "down"] as const).flatMap((way) => {
      const lines = shown
        .filter(({ direction }) => direction === way)
        .flatMap((entry) => drawClue(entry, board, width));
      return lines.length > 0 ? [`  ${paint("bold", board.headings[way])}`, ...lines] : [];
    }),
  ]);
}

// biome-ignore-all lint/suspicious/noArrayIndexKey: a square has no identity but its place
// biome-ignore-all lint/a11y/useSemanticElements: a letter in a table would have the whole table laid out again
// biome-ignore-all lint/a11y/useFocusableInteractive: the keys go to a field, where input methods work
// biome-ignore-all lint/a11y/useKeyWithClickEvents: as above
import type { Cursor, Entry } from "@wordgames/application/grids/crossword-cursor";
import { spokenSquare } from "@wordgames/application/grids/spoken-square";
import type { CrosswordBoard, CrosswordSquare, Square } from "@wordgames/core";
import { capital } from "@wordgames/core/words";
import type { ComponentChildren } from "preact";
import { memo } from "preact/compat";
import { usePlaySentences } from "../../hooks/use-sentences.ts";
import { keepFocus } from "../keyboard.tsx";
import { squareClicked } from "../squares/square-input.ts";

interface RowProps extends Pick<CrosswordBoard, "marks"> {
  readonly squares: readonly (CrosswordSquare | null)[];
  readonly lang: string;
  /** The columns that the current entry takes in this row. */
  readonly inWord: readonly number[];
  readonly cursor?: number;
  readonly composing?: string;
}

function SquaresOfRow({ squares, marks, lang, inWord, cursor, composing }: RowProps): ComponentChildren {
  const { messages } = usePlaySentences();
  return (
    <div role="row">
      {squares.map((square, column) => {
        if (square === null) return <div key={column} role="gridcell" aria-disabled="true" />;
        const isCursor = column === cursor;
        const spoken = spokenSquare(square, { marks }, messages);
        return (
          <div
            key={column}
            role="gridcell"
            className={isCursor ? "square cursor" : inWord.includes(column) ? "square in-word" : "square"}
            aria-label={square.number ? `${square.number}, ${spoken}` : spoken}
            aria-selected={isCursor || undefined}
            data-number={square.number}
            data-mark={square.mark}
          >
            {isCursor && composing ? <u>{composing}</u> : capital(square.letter ?? "", lang)}
          </div>
        );
      })}
    </div>
  );
}

/** Each move makes a whole new board, so only their contents show which rows have changed. */
const Row = memo(SquaresOfRow, (one, other) => JSON.stringify(one) === JSON.stringify(other));

interface CrosswordGridProps {
  readonly board: CrosswordBoard;
  readonly label: string;
  readonly lang: string;
  /** Without these, the grid is only to be looked at. */
  readonly cursor?: Cursor;
  readonly entry?: Entry;
  readonly onSquare?: (square: Square) => void;
  /** What a dead key or an input method has made of the next letter so far. */
  readonly composing?: string;
}

export function CrosswordGrid({
  board,
  label,
  lang,
  cursor,
  entry,
  onSquare,
  composing,
}: CrosswordGridProps): ComponentChildren {
  function choose(click: MouseEvent): void {
    const square = squareClicked(click);
    if (square) onSquare?.(square);
  }
  return (
    <div
      className="squares crossword-grid"
      role="grid"
      aria-label={label}
      aria-readonly={!onSquare}
      lang={lang}
      translate={false}
      data-direction={cursor?.direction}
      onMouseDown={keepFocus}
      onClick={choose}
    >
      {board.squares.map((squares, row) => (
        <Row
          key={row}
          squares={squares}
          marks={board.marks}
          lang={lang}
          inWord={entry?.squares.flatMap((square) => (square.row === row ? square.column : [])) ?? []}
          {...(cursor?.row === row && { cursor: cursor.column, composing })}
        />
      ))}
    </div>
  );
}

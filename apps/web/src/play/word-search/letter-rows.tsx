// biome-ignore-all lint/suspicious/noArrayIndexKey: a square has no identity but its place
// biome-ignore-all lint/a11y/useSemanticElements: the squares are laid out as a crossword's are
// biome-ignore-all lint/a11y/useFocusableInteractive: the grid keeps the focus, and names its active square
import type { SearchBoard, Square } from "@wordgames/core";
import { squareName } from "@wordgames/core/board";
import { capital } from "@wordgames/core/words";
import type { ComponentChildren } from "preact";
import { memo } from "preact/compat";
import { useMemo } from "preact/hooks";
import { usePlaySentences } from "../../hooks/use-sentences.ts";

export const idOf = (square: Square): string => `square-${squareName(square)}`;

interface RowProps {
  readonly letters: readonly string[];
  readonly row: number;
  readonly lang: string;
  /** For a screen reader, what is drawn on each square. */
  readonly notes: readonly (string | undefined)[];
  readonly cursor?: number;
}

function LettersOfRow({ letters, row, lang, notes, cursor }: RowProps): ComponentChildren {
  return (
    <div role="row">
      {letters.map((letter, column) => (
        <div
          key={column}
          id={idOf({ row, column })}
          role="gridcell"
          className={column === cursor ? "cursor" : undefined}
          aria-label={notes[column] && `${letter}, ${notes[column]}`}
        >
          {capital(letter, lang)}
        </div>
      ))}
    </div>
  );
}

/** A drag or an arrow draws only the rows that it changes. */
const Row = memo(
  LettersOfRow,
  (one, other) => one.cursor === other.cursor && one.notes.every((note, at) => note === other.notes[at]),
);

interface LetterRowsProps {
  readonly board: SearchBoard;
  readonly lang: string;
  readonly cursor?: Square;
}

export function LetterRows({ board, lang, cursor }: LetterRowsProps): ComponentChildren {
  const { texts, application } = usePlaySentences();
  const notes = useMemo(() => {
    const byName = new Map<string, string>();
    for (const { found, squares = [] } of board.entries)
      for (const square of found ? squares : []) byName.set(squareName(square), application.grids.found);
    for (const { found, hint } of board.entries)
      if (hint && !found) byName.set(squareName(hint), texts.grids.wordStarts);
    return board.grid.map((letters, row) => letters.map((_, column) => byName.get(squareName({ row, column }))));
  }, [board, texts, application]);
  return board.grid.map((letters, row) => (
    <Row
      key={row}
      {...{ letters, row, lang }}
      notes={notes[row] ?? []}
      cursor={cursor?.row === row ? cursor.column : undefined}
    />
  ));
}

import type { Mark, MarkedLetter } from "@wordgames/core";
import { capital, languageFor } from "@wordgames/core/words";
import type { ComponentChildren } from "preact";
import { IconButton } from "../components/icon.tsx";
import { variables } from "../components/tiles.tsx";
import { useSentences } from "../hooks/use-sentences.ts";

export type MarkedRow = readonly MarkedLetter[];

interface MarkedRowsProps {
  readonly rows: readonly MarkedRow[];
  /** The marks that a tile goes through as it is pressed. A new row has the first. */
  readonly marks: readonly Mark[];
  /** The indexes of the rows that the coach finds fault with. */
  readonly faulty: readonly number[];
  readonly lang: string;
  readonly onChange: (rows: readonly MarkedRow[]) => void;
}

export function unmarkedRow(word: string, marks: readonly Mark[], lang: string): MarkedRow {
  return languageFor(lang)
    .split(word)
    .map((letter) => ({ letter, mark: marks[0] ?? "untried" }));
}

/** The guesses of a puzzle played elsewhere, with tiles to press until they look as they did there. */
export function MarkedRows({ rows, marks, faulty, lang, onChange }: MarkedRowsProps): ComponentChildren {
  const { texts, messages } = useSentences();

  function press(at: number, place: number): void {
    const next = ({ letter, mark }: MarkedLetter): MarkedLetter => ({
      letter,
      mark: marks[(marks.indexOf(mark) + 1) % marks.length] ?? mark,
    });
    onChange(
      rows.map((row, each) => (each === at ? row.map((tile, own) => (own === place ? next(tile) : tile)) : row)),
    );
  }

  return (
    rows.length > 0 && (
      <ol
        className="marked"
        translate={false}
        style={variables({ columns: Math.max(...rows.map((row) => row.length)) })}
      >
        {rows.map((row, at) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a row is its place in the puzzle
          <li key={at} className={faulty.includes(at) ? "row faulty" : "row"}>
            {row.map(({ letter, mark }, place) => (
              <button
                // biome-ignore lint/suspicious/noArrayIndexKey: a tile is its place in the row
                key={place}
                type="button"
                className="tile"
                data-mark={mark}
                aria-label={`${letter} ${messages.board.marks[mark]}`}
                onClick={() => press(at, place)}
              >
                {capital(letter, lang)}
              </button>
            ))}
            <IconButton
              icon="close"
              label={texts.coach.removeRow(at + 1)}
              onClick={() => onChange(rows.toSpliced(at, 1))}
            />
          </li>
        ))}
      </ol>
    )
  );
}

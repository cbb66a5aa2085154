import { entryAt, firstCursor, squareAt } from "@wordgames/application/grids/crossword-cursor";
import { hasSquare, isSameSquare } from "@wordgames/application/grids/squares";
import type { CrosswordBoard as Crossword, CrosswordSquare } from "@wordgames/core";
import { capital } from "@wordgames/core/words";
import { wrapped } from "@wordgames/node";
import { Text } from "ink";
import type { ReactElement } from "react";
import { useRoom } from "../../hooks/use-room.tsx";
import { useTheme } from "../../hooks/use-theme.ts";
import type { BoardProps } from "../../play/scene.ts";
import { Prose } from "../prose.tsx";
import { GridFrame, type Meaning } from "./frame.tsx";
import type { FaceAt } from "./grid-lines.ts";
import { type Form, layOutGrid, TIGHT } from "./layout.ts";
import { clueLines } from "./list-lines.ts";

type Mark = NonNullable<CrosswordSquare["mark"]>;

const FORMS: readonly Form[] = [{ padding: 2, divider: "box" }, { padding: 2 }, TIGHT];
/** The grid keeps these in a small window, unless the clue needs them. */
const FEWEST_ROWS = 3;

export function CrosswordBoard({ scene, board }: BoardProps<Crossword>): ReactElement {
  const [theme, room] = [useTheme(), useRoom()];
  const { glyphs, palette } = theme;
  const { round, place, letterWidth } = scene;
  const size = { rows: board.squares.length, columns: board.squares[0]?.length ?? 0, letterWidth, hasLabels: false };
  const layout = layOutGrid(size, FORMS, room);
  const cursor = place.cursor ?? firstCursor(board);
  // A finished grid has a cursor only for someone who looks around it.
  const entry = round.outcome && !place.cursor ? undefined : entryAt(board, cursor);
  const signs: Record<Mark, string> = { right: glyphs.checked, wrong: glyphs.wrong, revealed: glyphs.revealed };

  const faceAt: FaceAt = (square) => {
    const own = squareAt(board, square);
    if (!own) return undefined;
    const { squares } = palette;
    const isCursor = entry !== undefined && isSameSquare(square, cursor);
    const isInEntry = hasSquare(entry?.squares, square);
    const paper = layout.form.divider ? undefined : squares.paper[(square.row + square.column) % 2];
    const fill = isCursor ? squares.cursor : isInEntry ? squares.chosen : paper;
    const ink = own.mark && (fill?.backgroundColor ? squares.marksOnFill : squares.marks)[own.mark];
    // A sign at every letter would hide the answers, so at the end only the player's own letters are bold.
    const isGiven = round.outcome !== undefined && own.mark === "revealed";
    return {
      letter: capital(own.letter ?? "", round.view.lang),
      style: { ...fill, ...ink, bold: own.letter !== null && !isGiven },
      sign: own.mark && !isGiven ? signs[own.mark] : undefined,
      isWrong: own.mark === "wrong",
      pointer: isCursor ? (cursor.direction === "across" ? glyphs.pointer : glyphs.pointerDown) : undefined,
      number: own.number,
    };
  };

  const marks = new Set(board.squares.flat().flatMap((square) => square?.mark ?? []));
  const legend = Array.from(marks, (mark): Meaning => [signs[mark], board.marks[mark]]);
  const clue = entry && `${entry.clue} (${entry.lengths})`;
  const clueRows = entry ? wrapped(`${entry.label} ${clue}`, layout.textWidth).length : 0;
  const minHeight = Math.max(1, Math.min(FEWEST_ROWS, room.height - clueRows - 1));
  return (
    <GridFrame
      scene={scene}
      grid={{ layout, faceAt, cursor, around: entry?.squares, minHeight }}
      current={
        entry && (
          <Prose>
            <Text {...palette.accent}>{entry.label}</Text> <Text bold>{clue}</Text>
          </Prose>
        )
      }
      list={clueLines(board, entry?.id, layout.textWidth, theme)}
      legend={legend}
    />
  );
}

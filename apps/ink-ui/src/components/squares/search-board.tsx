import { lineName } from "@wordgames/application/grids/search-selection";
import { hasSquare, isSameSquare } from "@wordgames/application/grids/squares";
import type { SearchBoard as Search, Square } from "@wordgames/core";
import { capital, printable } from "@wordgames/core/words";
import { Text } from "ink";
import type { ReactElement } from "react";
import { useRoom } from "../../hooks/use-room.tsx";
import { useTheme } from "../../hooks/use-theme.ts";
import type { BoardProps } from "../../play/scene.ts";
import { chosenLine, FIRST_SQUARE } from "../../play/squares/search-keys.ts";
import { Prose } from "../prose.tsx";
import { GridFrame } from "./frame.tsx";
import type { Face, FaceAt } from "./grid-lines.ts";
import { type Form, layOutGrid, TIGHT } from "./layout.ts";
import { searchLines } from "./list-lines.ts";

const FORMS: readonly Form[] = [{ padding: 2 }, TIGHT];
const LARGE_FORMS: readonly Form[] = [{ padding: 3, divider: "gap" }, ...FORMS];
/** In a shorter window, a grid with gaps would touch both the title and the keys. */
const ROWS_FOR_GAPS = 23;
const FEWEST_ROWS = { grid: 4, list: 3 } as const;

export function SearchBoard({ scene, board }: BoardProps<Search>): ReactElement {
  const [theme, room] = [useTheme(), useRoom()];
  const { glyphs, palette } = theme;
  const { round, place, letterWidth, messages } = scene;
  const { grid, entries } = board;
  const size = { rows: grid.length, columns: grid[0]?.length ?? 0, letterWidth, hasLabels: true };
  const layout = layOutGrid(size, room.height >= ROWS_FOR_GAPS ? LARGE_FORMS : FORMS, room);
  const { square: cursor = FIRST_SQUARE } = place;
  const hasCursor = !round.outcome || place.square !== undefined;
  // Once the game is over, the cursor picks out the word under it from among the others.
  const under = round.outcome && hasCursor ? entries.find(({ squares }) => hasSquare(squares, cursor)) : undefined;
  const line = under?.squares ?? chosenLine(board, place);
  const letterAt = ({ row, column }: Square): string => capital(grid[row]?.[column] ?? "", round.view.lang);

  function lookOf(square: Square): Partial<Face> {
    const { chosen, found, marks } = palette.squares;
    if (hasSquare(line, square)) return { style: chosen, sign: glyphs.chosen };
    const isHinted = entries.some(({ found, hint }) => !found && hint && isSameSquare(hint, square));
    const sign = isHinted && !round.outcome ? glyphs.hinted : undefined;
    const word = entries.findIndex(({ found, squares }) => found && hasSquare(squares, square));
    if (word >= 0) return { style: found[word % found.length], sign };
    if (!round.outcome) return { style: isHinted ? palette.accent : undefined, sign };
    // With the filler gone, the letters that are left unmarked are those of the missed words.
    const isMissed = entries.some(({ squares }) => hasSquare(squares, square));
    return isMissed ? { style: marks.wrong } : { letter: glyphs.filler, style: palette.faint };
  }

  const faceAt: FaceAt = (square) => {
    const look = { letter: letterAt(square), ...lookOf(square) };
    if (!hasCursor || !isSameSquare(square, cursor)) return look;
    return { letter: look.letter, style: palette.squares.cursor, pointer: glyphs.pointer };
  };

  const showsRules = !round.outcome && !place.square && messages.length === 0 && round.view.guesses.length === 0;
  const current =
    line.length > 0 ? (
      <Prose>
        <Text {...palette.accent}>{lineName(line)}</Text>{" "}
        <Text bold>{under?.word ? printable(under.word) : line.map(letterAt).join("")}</Text>
      </Prose>
    ) : (
      showsRules && <Prose {...palette.muted}>{round.rules[0]}</Prose>
    );
  const linesOf = (some: Search["entries"]) => searchLines(some, layout, theme);
  return (
    <GridFrame
      scene={scene}
      grid={{ layout, faceAt, cursor, around: line, minHeight: FEWEST_ROWS.grid }}
      current={current}
      list={{
        lines: linesOf(entries),
        mostNeededFirst: () => linesOf(entries.toSorted((a, b) => Number(a.found) - Number(b.found))),
        minHeight: FEWEST_ROWS.list,
      }}
      legend={[]}
    />
  );
}

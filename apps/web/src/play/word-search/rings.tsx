import type { SearchBoard, Square } from "@wordgames/core";
import type { ComponentChildren } from "preact";
import { variables } from "../../components/tiles.tsx";
import { extentOf } from "../squares/square-size.ts";

/** In squares. */
const RADIUS = 0.41;

interface RingProps {
  readonly squares: readonly Square[];
  readonly kind: "found" | "missed" | "chosen" | "hinted";
  /** The word's place in the list, which gives it its colour. */
  readonly at?: number;
}

function Ring({ squares, kind, at = 0 }: RingProps): ComponentChildren {
  const [first, last] = [squares[0], squares.at(-1)];
  if (!first || !last) return null;
  const [rows, columns] = [last.row - first.row, last.column - first.column];
  return (
    <rect
      className={kind}
      style={variables({ at })}
      x={-RADIUS}
      y={-RADIUS}
      width={Math.hypot(rows, columns) + 2 * RADIUS}
      height={2 * RADIUS}
      rx={RADIUS}
      transform={`translate(${first.column + 0.5} ${first.row + 0.5}) rotate(${(Math.atan2(rows, columns) * 180) / Math.PI})`}
    />
  );
}

interface RingsProps {
  readonly board: SearchBoard;
  /** The squares that the player is choosing. */
  readonly line?: readonly Square[];
}

/** What a pencil would draw on the grid. */
export function Rings({ board, line = [] }: RingsProps): ComponentChildren {
  const { rows, columns } = extentOf(board.grid);
  return (
    <svg className="rings" viewBox={`0 0 ${columns} ${rows}`} aria-hidden="true">
      {board.entries.map(({ squares, found, hint }, at) => (
        <Ring
          // biome-ignore lint/suspicious/noArrayIndexKey: the entries keep their order, and their words may be secret
          key={at}
          squares={squares ?? (hint ? [hint] : [])}
          kind={found ? "found" : squares ? "missed" : "hinted"}
          at={at}
        />
      ))}
      <Ring squares={line} kind="chosen" />
    </svg>
  );
}

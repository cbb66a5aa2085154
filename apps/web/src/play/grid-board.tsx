import type { GameView, GridBoard as Grid } from "@wordgames/core";
import type { BoardMessages } from "@wordgames/core/messages";
import type { ComponentChildren } from "preact";
import { memo } from "preact/compat";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { spokenTiles, TileRow, variables } from "../components/tiles.tsx";
import { useSentences } from "../hooks/use-sentences.ts";
import { measureStage } from "./measure-stage.ts";

/** The word that is being typed. */
export interface Entry {
  readonly typed: readonly string[];
  /** The row being typed shakes each time that this changes to a number above 0. */
  readonly refusals: number;
}

interface GridBoardProps extends Entry {
  readonly view: GameView<string>;
  readonly board: Grid;
  /** Beyond this many rows, the board scrolls. */
  readonly mostRows?: number;
}

/** A game with no limit begins with this many rows. */
const USUAL_ROWS = 6;

/** A typed letter draws only its own row again. */
const Row = memo(TileRow);

function spokenRow(view: GameView<string>, { rows }: Grid, at: number, says: BoardMessages): string | undefined {
  return rows[at] && says.spokenRow(at + 1, view.guesses[at] ?? "", spokenTiles(rows[at], says.marks));
}

export function spokenLastRow(view: GameView<string>, board: Grid, says: BoardMessages): string | undefined {
  return spokenRow(view, board, board.rows.length - 1, says);
}

export function GridBoard({ view, board, typed, refusals, mostRows = USUAL_ROWS }: GridBoardProps): ComponentChildren {
  const { messages } = useSentences();
  const grid = useRef<HTMLDivElement>(null);
  const played = board.rows.length;
  const isPlaying = view.status === "playing";
  const count = view.allowed ?? Math.max(USUAL_ROWS, played + Number(isPlaying));
  const blanks = useMemo(() => Array.from({ length: view.length }, () => ({ letter: "" })), [view.length]);
  useEffect(() => {
    grid.current?.children[played]?.scrollIntoView({ block: "nearest" });
  }, [played]);

  const rowAt = (at: number): ComponentChildren => {
    const isCurrent = isPlaying && at === played;
    const isWinning = view.status === "won" && at === played - 1;
    return (
      <Row
        key={isCurrent && refusals > 0 ? `${at} ${refusals}` : at}
        className={isCurrent ? `current${refusals > 0 ? " refused" : ""}` : isWinning ? "winning" : ""}
        letters={board.rows[at] ?? (isCurrent ? blanks.map((_, place) => ({ letter: typed[place] ?? "" })) : blanks)}
        lang={view.lang}
        label={spokenRow(view, board, at, messages.board)}
      />
    );
  };
  const scrolls = count > mostRows;
  return (
    <div
      ref={measureStage}
      className={scrolls ? "stage scrolls" : "stage"}
      tabIndex={scrolls ? 0 : undefined}
      style={variables({ columns: view.length, rows: Math.min(count, mostRows + 0.5) })}
    >
      <div ref={grid} className="grid">
        {Array.from({ length: count }, (_, at) => rowAt(at))}
      </div>
    </div>
  );
}

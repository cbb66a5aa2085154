import type { GameView, GridBoard as Grid } from "@wordgames/core";
import type { BoardMessages } from "@wordgames/core/messages";
import type { ComponentChildren } from "preact";
import { memo } from "preact/compat";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { spokenTiles, TileRow, variables } from "../components/tiles.tsx";
import { usePlaySentences } from "../hooks/use-sentences.ts";
import { panTo } from "./squares/panning.ts";
import { useRoom } from "./use-room.ts";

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

/** About this many characters of feedback, on two lines if need be, take the room of one tile. */
const FEEDBACK_TO_A_TILE = 4;

/** A typed letter draws only its own row again. */
const Row = memo(TileRow);

function spokenRow(
  view: GameView<string>,
  { rows, feedback }: Grid,
  at: number,
  says: BoardMessages,
): string | undefined {
  const shown = feedback?.slice(at, at + 1) ?? spokenTiles(rows[at] ?? [], says.marks);
  return rows[at] && says.spokenRow(at + 1, view.guesses[at] ?? "", shown);
}

export function spokenLastRow(view: GameView<string>, board: Grid, says: BoardMessages): string | undefined {
  return spokenRow(view, board, board.rows.length - 1, says);
}

export function GridBoard({ view, board, typed, refusals, mostRows = USUAL_ROWS }: GridBoardProps): ComponentChildren {
  const { messages } = usePlaySentences();
  const grid = useRef<HTMLDivElement>(null);
  const [stage, room] = useRoom();
  const played = board.rows.length;
  const isPlaying = view.status === "playing";
  const count = view.allowed ?? Math.max(USUAL_ROWS, played + Number(isPlaying));
  const blanks = useMemo(() => Array.from({ length: view.length }, () => ({ letter: "" })), [view.length]);
  const scrolls = count > mostRows;
  useEffect(() => {
    const row = scrolls && grid.current?.children[played];
    if (row && stage.current) panTo(stage.current, row);
  }, [played, scrolls, stage]);
  // A player who types on is done with looking, and a running animation would hold up every letter.
  const typedAfter = useRef(played);
  if (typed.length > 0 && isPlaying) typedAfter.current = played;
  const isTurning = typedAfter.current !== played;

  const rowAt = (at: number): ComponentChildren => {
    const isCurrent = isPlaying && at === played;
    const isLatest = at === played - 1;
    const style = isCurrent
      ? ["current", refusals > 0 && "refused"]
      : [isLatest && isTurning && "turning", isLatest && view.status === "won" && "winning"];
    return (
      <Row
        key={isCurrent && refusals > 0 ? `${at} ${refusals}` : at}
        className={style.filter(Boolean).join(" ")}
        letters={board.rows[at] ?? (isCurrent ? blanks.map((_, place) => ({ letter: typed[place] ?? "" })) : blanks)}
        feedback={board.feedback?.[at]}
        lang={view.lang}
        label={spokenRow(view, board, at, messages.board)}
      />
    );
  };
  const longest = Math.max(1, ...(board.feedback ?? []).map(({ length }) => length));
  const columns = view.length + (board.feedback ? Math.ceil(longest / FEEDBACK_TO_A_TILE) : 0);
  // Half a row that is cut off shows that there are more.
  const fit = Math.floor(
    Math.min((0.86 * room.width) / columns, (0.9 * room.height) / Math.min(count, mostRows + 0.5)),
  );
  return (
    <div
      ref={stage}
      className={scrolls ? "stage scrolls" : "stage"}
      tabIndex={scrolls ? 0 : undefined}
      style={variables({ fit: `${fit}px`, columns })}
    >
      <div ref={grid} className="grid">
        {Array.from({ length: count }, (_, at) => rowAt(at))}
      </div>
    </div>
  );
}

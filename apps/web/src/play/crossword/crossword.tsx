import type { CrosswordBoard } from "@wordgames/core";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { BoardProps } from "../board-props.ts";
import { Answer, FinishedGrid, useResults } from "../squares/finished.tsx";
import { scriptOf } from "../squares/script.ts";
import { extentOf } from "../squares/square-size.ts";
import { DIRECTIONS } from "./clues.tsx";
import { CrosswordGrid } from "./crossword-grid.tsx";
import { Solving } from "./solving.tsx";
import "./crossword.css";

export default function Crossword(props: BoardProps & { readonly board: CrosswordBoard }): ComponentChildren {
  const { series, snapshot, round, board, isRevealed } = props;
  // No key of a crossword is ever marked, so they are asked for once.
  const [keys] = useState(() => series.getKeyboard());
  const script = scriptOf(
    round.view,
    keys.flat().map(({ letter }) => letter),
  );
  const results = useResults(round.view);
  if (!isRevealed) return <Solving {...props} script={script} keys={keys} />;
  return (
    <>
      <FinishedGrid extent={extentOf(board.squares)} script={script}>
        <CrosswordGrid board={board} label={snapshot.title} lang={script.lang} />
      </FinishedGrid>
      <div className="answers card">
        {DIRECTIONS.filter((way) => board.entries.some(({ direction }) => direction === way)).map((way) => (
          <section key={way}>
            <h2>{board.headings[way]}</h2>
            <ol>
              {board.entries.map(
                ({ id, direction, number, clue }, at) =>
                  direction === way &&
                  results[at] && (
                    <Answer key={id} result={results[at]} lang={script.lang} number={number} clue={clue} />
                  ),
              )}
            </ol>
          </section>
        ))}
      </div>
    </>
  );
}

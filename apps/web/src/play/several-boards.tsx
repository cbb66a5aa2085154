// biome-ignore-all lint/suspicious/noArrayIndexKey: a board has no identity but its place.
import type { SeveralBoards as Several } from "@wordgames/core";
import type { Figure } from "@wordgames/core/menu";
import type { ComponentChildren } from "preact";
import { type Entry, GridBoard } from "./grid-board.tsx";
import { LettersBoard } from "./letters-board.tsx";

const MOST_ROWS = 10;

export function SeveralBoards({
  boards,
  figure,
  ...entry
}: Pick<Several, "boards"> & Entry & { readonly figure: Figure }): ComponentChildren {
  return (
    <div className="several">
      {boards.map(({ view, board }, at) =>
        board.shape === "grid" ? (
          <GridBoard key={at} view={view} board={board} mostRows={MOST_ROWS} {...entry} />
        ) : (
          <div key={at} className="table">
            <LettersBoard view={view} board={board} figure={figure} />
          </div>
        ),
      )}
    </div>
  );
}

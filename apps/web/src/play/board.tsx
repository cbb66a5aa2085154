import type { Figure } from "@wordgames/core/menu";
import type { VNode } from "preact";
import { usePlaySentences } from "../hooks/use-sentences.ts";
import { Actions } from "./actions.tsx";
import type { BoardProps } from "./board-props.ts";
import { GridBoard, spokenLastRow } from "./grid-board.tsx";
import { useHost } from "./host.ts";
import { LettersBoard } from "./letters-board.tsx";
import { Quiz } from "./quiz.tsx";
import { Rack } from "./rack.tsx";
import { SeveralBoards } from "./several-boards.tsx";
import { Table } from "./table.tsx";

/** One game: its board, and the means to play on it. */
export function Board({ figure, ...game }: Omit<BoardProps, "actions"> & { readonly figure: Figure }): VNode {
  const { messages } = usePlaySentences();
  const { grids } = useHost();
  const { view, drawing: board = game.round.board } = game.round;
  const props = { ...game, actions: <Actions series={game.series} snapshot={game.snapshot} /> };
  switch (board.shape) {
    case "letters":
      return <Table {...props} draw={() => <LettersBoard view={view} board={board} figure={figure} />} />;
    case "grid":
      return (
        <Table
          {...props}
          spoken={spokenLastRow(view, board, messages.board) ?? ""}
          draw={(entry) => <GridBoard view={view} board={board} {...entry} />}
        />
      );
    case "quiz":
      return <Quiz {...props} board={board} />;
    case "rack":
      return <Rack {...props} board={board} />;
    case "several":
      return <Table {...props} draw={(entry) => <SeveralBoards boards={board.boards} figure={figure} {...entry} />} />;
    case "crossword":
      return <grids.crossword {...props} board={board} />;
    case "search":
      return <grids.search {...props} board={board} />;
  }
}

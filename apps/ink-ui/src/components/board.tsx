import type { ReactElement } from "react";
import type { Scene } from "../play/scene.ts";
import { GridBoard } from "./grid-board.tsx";
import { LettersBoard } from "./letters-board.tsx";
import { QuizBoard } from "./quiz-board.tsx";
import { RackBoard } from "./rack-board.tsx";
import { SeveralBoards } from "./several-boards.tsx";
import { CrosswordBoard } from "./squares/crossword-board.tsx";
import { SearchBoard } from "./squares/search-board.tsx";

export function Board({ scene }: { readonly scene: Scene }): ReactElement {
  const board = scene.round.drawing ?? scene.round.board;
  switch (board.shape) {
    case "letters":
      return <LettersBoard scene={scene} board={board} />;
    case "grid":
      return <GridBoard scene={scene} board={board} />;
    case "quiz":
      return <QuizBoard scene={scene} board={board} />;
    case "rack":
      return <RackBoard scene={scene} board={board} />;
    case "several":
      return <SeveralBoards scene={scene} board={board} />;
    case "crossword":
      return <CrosswordBoard scene={scene} board={board} />;
    case "search":
      return <SearchBoard scene={scene} board={board} />;
  }
}

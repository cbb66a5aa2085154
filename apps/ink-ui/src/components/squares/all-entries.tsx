import type { SquareBoard } from "@wordgames/application/grids/squares";
import type { Outcome } from "@wordgames/core";
import { Box } from "ink";
import type { ReactElement } from "react";
import { useTheme } from "../../hooks/use-theme.ts";
import { resultSentences } from "../../play/squares/word-results.ts";
import { Prose } from "../prose.tsx";
import { Lines } from "./lines.tsx";
import { clueLines, searchLines } from "./list-lines.ts";

interface AllEntriesProps {
  readonly board: SquareBoard;
  readonly outcome: Outcome | undefined;
  readonly width: number;
}

/** Every clue or word of a grid, for a page that scrolls. */
export function AllEntries({ board, outcome, width }: AllEntriesProps): ReactElement {
  const theme = useTheme();
  const lines =
    board.shape === "search"
      ? searchLines(board.entries, { textWidth: width, isTextBeside: false }, theme)
      : clueLines(board, undefined, width, theme).lines;
  return (
    <>
      {outcome && <Prose>{resultSentences(outcome, theme).join("\n")}</Prose>}
      <Box flexDirection="column">
        <Lines lines={lines} />
      </Box>
    </>
  );
}

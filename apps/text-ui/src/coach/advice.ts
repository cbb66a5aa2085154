import type { PuzzleSoFar } from "@wordgames/application/coach";
import { readPattern } from "@wordgames/application/typed-puzzle";
import { gameNamed } from "@wordgames/core";
import type { PuzzleAdvice } from "@wordgames/core/coach";
import { printable } from "@wordgames/core/words";
import { drawRows } from "../screen/board.ts";
import { paint, wrap } from "../screen/output.ts";
import type { Ui } from "../ui.ts";

/** The puzzle as the coach read it, with a flag on each row that could hold a slip. */
export function drawPuzzle(game: string, puzzle: PuzzleSoFar, { board, problem }: PuzzleAdvice, ui: Ui): string[] {
  if (board?.shape === "grid")
    return drawRows(board, gameNamed(game).feedback === "right-or-elsewhere", ui, problem?.rows);
  if ("rows" in puzzle) return [];
  const missed = board?.tried.filter(({ mark }) => mark !== "right") ?? [];
  return [
    `  ${ui.texts.board.word(paint("bold", printable(readPattern(puzzle.pattern))))}`,
    ...(missed.length > 0 ? [`  ${ui.texts.coach.missed(missed.map(({ letter }) => letter).join(" "))}`] : []),
  ];
}

/** The puzzle, so that a slip can be seen, and then the advice. */
export function drawAdvice(game: string, puzzle: PuzzleSoFar, advice: PuzzleAdvice, ui: Ui): string[] {
  const drawn = drawPuzzle(game, puzzle, advice, ui);
  return [...drawn, ...(drawn.length > 0 ? [""] : []), ...advice.lines.flatMap((line) => wrap(line))];
}

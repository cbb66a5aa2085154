import type { MoveReview, Review } from "@wordgames/core/coach";
import { countText, type Messages } from "@wordgames/core/messages";
import { widestLetter } from "@wordgames/node";
import { MARK_SIGNS, MARK_STYLES } from "./board.ts";
import { pad, paint, wrap } from "./output.ts";

const BAR_WIDTH = 10;
const INDENT = "     ";

function bar(label: string, score: number | null): string[] {
  if (score === null) return [];
  return [
    `${label} [${"#".repeat(Math.round((score * BAR_WIDTH) / 100)).padEnd(BAR_WIDTH, ".")}] ${String(score).padStart(3)}`,
  ];
}

/** The guess over its marks, with the figures beside them and the coach's comments below. */
function drawMove(move: MoveReview, turn: number, { headings }: Messages["review"]): string[] {
  const width = widestLetter(move.row);
  const letters = move.row.map(({ letter, mark }) => paint(MARK_STYLES[mark], pad(letter, width)));
  const signs = move.row.map(({ mark }) => paint(MARK_STYLES[mark], pad(MARK_SIGNS[mark] ?? "_", width)));
  const shown = move.feedback === undefined ? signs.join(" ") : pad(move.feedback, letters.length * (width + 1) - 1);
  const counts = `${headings.before} ${countText(move.before)}  ${headings.after} ${countText(move.after)}`;
  const bars = [...bar(headings.skill, move.skill), ...bar(headings.luck, move.luck)];
  return [
    `${String(turn + 1).padStart(3)}. ${letters.join(" ")}   ${paint("dim", `${counts}  ${headings.coach} ${move.coach}`)}`,
    `${INDENT}${shown}   ${bars.join("  ")}`.trimEnd(),
    ...wrap(move.comments.join(" "), INDENT),
    "",
  ];
}

export function drawReview({ moves, summary }: Review, { review: says }: Messages): string[] {
  return [
    paint("bold", says.title),
    ...moves.flatMap((move, turn) => drawMove(move, turn, says)),
    ...summary.flatMap((line) => wrap(line)),
  ];
}

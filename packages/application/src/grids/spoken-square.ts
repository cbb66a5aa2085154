import type { CrosswordBoard, CrosswordSquare } from "@wordgames/core";
import type { Messages } from "@wordgames/core/messages";

/** What a screen reader says of a crossword's square: its letter, and any mark. */
export function spokenSquare(
  square: CrosswordSquare | null | undefined,
  { marks }: Pick<CrosswordBoard, "marks">,
  messages: Messages,
): string {
  const letter = square?.letter ?? messages.board.blank;
  return square?.mark ? `${letter} ${marks[square.mark]}` : letter;
}

import { gameNamed, type Mark } from "@wordgames/core";

const MARKS_OF_FEEDBACK: Readonly<Record<string, readonly Mark[]>> = {
  "right-or-elsewhere": ["right", "elsewhere", "absent"],
  "in-place": ["right", "miss"],
};

/** The marks that a game puts on its rows of tiles, best first. */
export function marksOf(game: string): readonly Mark[] {
  return MARKS_OF_FEEDBACK[String(gameNamed(game).feedback)] ?? [];
}

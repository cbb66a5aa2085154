// Between the tiles that a player marks for the coach and the feedback that the library reads.
import { gameNamed, type Mark, type MarkedLetter, type OwnGames } from "@wordgames/core";
import type { ClueRow } from "@wordgames/core/coach";

const MARKS_OF_FEEDBACK: Readonly<Record<string, readonly Mark[]>> = {
  "right-or-elsewhere": ["right", "elsewhere", "absent"],
  "in-place": ["right", "miss"],
};

/** How each mark is written in feedback such as `-Y--G`. */
export const MARK_SIGNS: Readonly<Partial<Record<Mark, string>>> = {
  right: "G",
  elsewhere: "Y",
  absent: "-",
  miss: "-",
};

/** The marks that a game puts on its rows of tiles, best first. */
export function marksOf(game: string, own?: OwnGames): readonly Mark[] {
  return MARKS_OF_FEEDBACK[String(gameNamed(game, own).feedback)] ?? [];
}

/** A marked row as the library writes it: a sign for each tile or, where only places are told, the letters in place. */
export function clueRowOf(game: string, row: readonly MarkedLetter[]): ClueRow {
  const usesSigns = marksOf(game).includes("elsewhere");
  const signs = row.map(({ letter, mark }) => (usesSigns ? MARK_SIGNS[mark] : mark === "right" ? letter : "_"));
  return { guess: row.map(({ letter }) => letter).join(""), clue: signs.join("") };
}

import { GAMES } from "../games/catalogue.ts";
import type { GameView } from "../games/game.ts";
import { languageFor, reveals } from "../words/language.ts";
import type { Board, MarkedLetter } from "./snapshot.ts";

const FIGURE_PARTS = 7;

/** How many positions of the word a letter has revealed. */
export function countFound(letter: string, view: GameView): number {
  const language = languageFor(view.lang);
  return view.cells.filter((cell) => cell !== null && reveals(letter, cell, language)).length;
}

/** The figure scales to any allowance, and is complete only when the game is lost. */
function partsDrawn({ allowed, remaining, status }: GameView): number | null {
  if (allowed === null || remaining === null) return null;
  if (status === "lost") return FIGURE_PARTS;
  return Math.min(FIGURE_PARTS - 1, Math.ceil(((allowed - remaining) * FIGURE_PARTS) / allowed));
}

export function boardOf(view: GameView): Board {
  const { grid } = GAMES[view.game];
  if (grid === undefined) {
    const tried = view.guesses.map(
      (letter): MarkedLetter => ({ letter, mark: countFound(letter, view) > 0 ? "right" : "absent" }),
    );
    return { shape: "letters", figure: partsDrawn(view), tried };
  }
  const { split } = languageFor(view.lang);
  const rows = view.guesses.map((guess, turn) => {
    const clue = split(view.clues[turn] ?? "");
    return split(guess).map((letter, at): MarkedLetter => {
      const mark = grid.mark(clue[at] ?? "");
      return { letter: mark === "right" ? (view.cells[at] ?? letter) : letter, mark };
    });
  });
  return { shape: "grid", rows };
}

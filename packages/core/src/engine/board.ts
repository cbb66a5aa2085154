import { languageOf, reveals } from "../words/language.ts";
import { printable } from "../words/printable.ts";
import type { GameDefinition } from "./definition.ts";
import type { GameView } from "./game.ts";
import { isWholeWord } from "./letter-moves.ts";
import { type GameSections, textOf } from "./messages.ts";
import type { AnyBoard, Board, Mark, MarkedLetter } from "./shapes.ts";

const FIGURE_PARTS = 7;
/** More would leave a phone no room for the tiles. */
const LONGEST_FEEDBACK = 24;
const TILE_MARKS: Readonly<Record<string, Mark>> = { G: "right", Y: "elsewhere" };

/** How many positions of the word a letter has revealed. */
export function countFound(letter: string, view: GameView<string>): number {
  const language = languageOf(view);
  return view.cells.filter((cell) => cell !== null && reveals(letter, cell, language)).length;
}

function isWinning(turn: number, { status, guesses }: GameView<string>): boolean {
  return status === "won" && turn === guesses.length - 1;
}

/** Whether each guess was right: a letter that the word has, or the word itself. */
export function rightGuesses(view: GameView<string>, game: GameDefinition): boolean[] {
  const language = languageOf(view);
  return view.guesses.map((guess, turn) =>
    game.plays === "letters" && !isWholeWord(guess, language)
      ? countFound(guess, view) > 0
      : (view.boards ?? [view]).some((board) => isWinning(turn, board)),
  );
}

/** Each guess as a row of tiles. A letter is a row of one. */
export function markedGuesses(view: GameView<string>, game: GameDefinition): MarkedLetter[][] {
  const { split } = languageOf(view);
  const rights = rightGuesses(view, game);
  return view.guesses.map((guess, turn) => {
    const [letters, feedback] = [split(guess), view.clues[turn] ?? ""];
    if (game.tiles) return game.tiles(letters, feedback);
    const marksOf = (): readonly Mark[] => {
      if (game.marks) return game.marks(feedback, guess);
      if (rights[turn]) return letters.map(() => "right");
      if (game.plays === "letters") return letters.map(() => (letters.length === 1 ? "absent" : "miss"));
      if (game.feedback === "right-or-elsewhere") return [...feedback].map((mark) => TILE_MARKS[mark] ?? "absent");
      return game.feedback === "in-place" ? split(feedback).map((cell) => (cell === "_" ? "miss" : "right")) : [];
    };
    const marks = view.boards ? [] : marksOf();
    const isInPlace = game.plays === "words" && letters.length === view.length;
    return letters.map((letter, at) => {
      const mark = marks[at] ?? "untried";
      return { letter: (isInPlace && mark === "right" && view.cells[at]) || letter, mark };
    });
  });
}

/** What each guess showed, in a game whose tiles do not tell it. */
export function feedbackInWords(view: GameView<string>, game: GameDefinition): string[] | undefined {
  const isUnmarked = typeof game.feedback !== "string" && !game.marks && !game.tiles && !game.board;
  return isUnmarked ? view.clues.map((clue) => printable(clue, LONGEST_FEEDBACK)) : undefined;
}

/** The figure scales to any allowance, and is complete only when the game is lost. */
function partsDrawn({ allowed, remaining, status }: GameView<string>): number | null {
  if (allowed === null || remaining === null) return null;
  if (status === "lost") return FIGURE_PARTS;
  return Math.min(FIGURE_PARTS - 1, Math.ceil(((allowed - remaining) * FIGURE_PARTS) / allowed));
}

function basicBoard(view: GameView<string>, game: GameDefinition): Board {
  const rows = markedGuesses(view, game);
  const feedback = feedbackInWords(view, game);
  if (game.plays === "words") return { shape: "grid", rows, ...(feedback && { feedback }) };
  const wrongWords = view.guesses.filter((_, turn) => rows[turn]?.[0]?.mark === "miss");
  const tried = rows.filter((row) => row.length === 1).flat();
  return { shape: "letters", figure: partsDrawn(view), tried, ...(wrongWords.length > 0 && { wrongWords }) };
}

/** A game in the two basic shapes, whatever its own board is. */
export function basicBoards(view: GameView<string>, game: GameDefinition): [Board, ...Board[]] {
  const [first = view, ...rest] = view.boards ?? [];
  return [basicBoard(first, game), ...rest.map((board) => basicBoard(board, game))];
}

/** A game's own board or, if it has none, the one that its view and its feedback imply. */
export function drawBoard(view: GameView<string>, game: GameDefinition, messages: GameSections): AnyBoard {
  if (game.board) return game.board(view, markedGuesses(view, game), textOf(game, messages).sentences ?? {});
  const boards = view.boards?.map((each) => ({ view: each, board: basicBoard(each, game) }));
  return boards ? { shape: "several", boards } : basicBoard(view, game);
}

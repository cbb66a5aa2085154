import type { GameView } from "./game.ts";
import type { CrosswordBoard, SearchBoard } from "./square-boards.ts";

/** What is known of a letter. Learndle only tells `right` from `miss`: not in this place, but perhaps in another. */
export type Mark = "right" | "elsewhere" | "absent" | "miss" | "untried";

/** A letter on a tile or a key. */
export interface MarkedLetter {
  /** One grapheme, in lower case. */
  readonly letter: string;
  /** What is known of it. */
  readonly mark: Mark;
  /** In a misspelling, what is wrong here. A missing letter is the tile `_`. */
  readonly slip?: "changed" | "extra" | "missing";
}

/** The board of Hangman and Word Guess. The word itself is the view's `cells`. */
export interface LettersBoard {
  /** Tells the boards apart. */
  readonly shape: "letters";
  /** How many of the figure's seven parts to draw, or null in a game that has no figure. */
  readonly figure: number | null;
  /** The letters tried, in order. */
  readonly tried: readonly MarkedLetter[];
  /** The whole words that were tried and were wrong, if any. */
  readonly wrongWords?: readonly string[];
}

/** The board of a game of whole words, such as Learndle and Tiles. */
export interface GridBoard {
  /** Tells the boards apart. */
  readonly shape: "grid";
  /** One row for each guess so far. Right letters have the secret's own spelling. */
  readonly rows: readonly (readonly MarkedLetter[])[];
  /** What each row showed, to write beside it. It is present if the tiles do not tell that, as with feedback of your own. */
  readonly feedback?: readonly string[];
  /** A short sentence to keep in view with the rows, such as the goal of a game of your own. */
  readonly note?: string;
}

/** A question to answer by typing a word. The round has the `question`, and the word's length is not to be drawn. */
export interface QuizBoard extends Pick<GridBoard, "rows"> {
  /** Tells the boards apart. */
  readonly shape: "quiz";
  /** A sentence to show under the question, such as the word's first letter. */
  readonly note?: string;
}

/** Letters to put in order. The view's `cells` have any that are in place already. */
export interface RackBoard {
  /** Tells the boards apart. */
  readonly shape: "rack";
  /** What the letters are called, such as `Letters`. */
  readonly label: string;
  /** The letters as they are offered, with any spaces and hyphens in their true places. */
  readonly letters: readonly string[];
  /** The attempts that were wrong. */
  readonly wrongWords: readonly string[];
}

/** Several boards that are played at once, with the same guesses. */
export interface SeveralBoards {
  /** Tells the boards apart. */
  readonly shape: "several";
  /** Each board, with its own view. */
  readonly boards: readonly { readonly view: GameView<string>; readonly board: Board }[];
}

/** The two basic shapes, as which any game can be drawn. Programs test for just these two, so it never gains another. */
export type Board = LettersBoard | GridBoard;

/** A game as it is best drawn. Later releases add shapes: fall back on the round's `board` for one that you lack. */
export type AnyBoard = Board | QuizBoard | RackBoard | SeveralBoards | CrosswordBoard | SearchBoard;

/** A labelled figure to show beside the board, such as `Wrong guesses left` and `5`. */
export interface Fact {
  /** Which fact this is, so that a layout can place it or leave it out. */
  readonly id: "progress" | "remaining" | "tried" | "found" | "offer" | "best";
  /** Its name. */
  readonly label: string;
  /** Its value. */
  readonly value: string;
}

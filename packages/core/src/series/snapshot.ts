import type { GameName, GameView, RefusalCode } from "../games/game.ts";

/**
 * What a series is waiting for: the player's name, a secret word from the other player, a guess,
 * or whether to play again. Once it is `over`, it takes nothing more.
 */
export type SeriesPhase = "name" | "secret" | "playing" | "result" | "over";

/** Why a series refused a line: as a guess, a name, a secret, an answer to "play again?", or a slash command. */
export type SeriesErrorCode = RefusalCode | "bad-name" | "bad-secret" | "bad-answer" | "unknown-command";

/** A sentence for the player. */
export interface Message {
  /** `good` and `bad` tell how a guess went, and `warning` marks input that was refused or a problem. */
  readonly tone: "info" | "good" | "bad" | "warning";
  /** Plain text, safe to print. */
  readonly text: string;
}

/** Something that the player can do now, other than type a guess, a name or a secret. */
export interface Action {
  /** What to `send`: a slash command, or `y` or `n`. */
  readonly command: string;
  /** A word or two, such as `give up`. */
  readonly label: string;
}

/** What is known of a letter. Learndle only tells `right` from `miss`: not in this place, but perhaps in another. */
export type Mark = "right" | "elsewhere" | "absent" | "miss" | "untried";

/** A letter on a tile or a key. */
export interface MarkedLetter {
  /** One grapheme, in lower case. */
  readonly letter: string;
  /** What is known of it. */
  readonly mark: Mark;
}

/** The board of Hangman and Word Guess. The word itself is the view's `cells`. */
export interface LettersBoard {
  /** Tells the two boards apart. */
  readonly shape: "letters";
  /** How many of the figure's seven parts to draw, or null in a game that has no figure. */
  readonly figure: number | null;
  /** The letters tried, in order. */
  readonly tried: readonly MarkedLetter[];
}

/** The board of Learndle and Tiles. */
export interface GridBoard {
  /** Tells the two boards apart. */
  readonly shape: "grid";
  /** One row for each guess so far. Right letters have the secret's own spelling. */
  readonly rows: readonly (readonly MarkedLetter[])[];
}

/** A game as it is drawn. */
export type Board = LettersBoard | GridBoard;

/** A labelled figure to show beside the board, such as `Wrong guesses left` and `5`. */
export interface Fact {
  /** Which fact this is, so that a layout can place it or leave it out. */
  readonly id: "progress" | "remaining" | "tried" | "found" | "offer" | "best";
  /** Its name. */
  readonly label: string;
  /** Its value. */
  readonly value: string;
}

/** Text that takes more than a line: the rules, a review, a result to share. */
export interface Page {
  /** Its heading. */
  readonly title: string;
  /** Rows of cells to show in columns, before the lines. The first row holds the headings. */
  readonly table?: readonly (readonly string[])[];
  /** Sentences, to wrap as needed. */
  readonly lines: readonly string[];
}

/** How a game ended. */
export interface Outcome {
  /** One sentence, such as `You won!`. */
  readonly headline: string;
  /** The word, in its true spelling. */
  readonly secret: string;
  /** The sentence that tells the word, for a front end that does not draw it. */
  readonly reveal: string;
  /** The word's definition or clue, where one is known. */
  readonly definition?: string;
  /** Whether the player took a hint or a clue. */
  readonly assisted: boolean;
  /** Further sentences: the score, the sum of a spelling list. */
  readonly lines: readonly string[];
  /** The result with no spoilers, ending with the command that deals a friend the same game. `plain` is ASCII. */
  readonly share: { readonly emoji: readonly string[]; readonly plain: readonly string[] };
}

/** One game of a series, as it stands. */
export interface Round {
  /** Counts the games of the series from 1. */
  readonly number: number;
  /** The opening text: two or three short lines. */
  readonly rules: readonly string[];
  /** The game's own view. */
  readonly view: GameView;
  /** The view, ready to draw. */
  readonly board: Board;
  /** Figures to show beside the board. */
  readonly facts: readonly Fact[];
  /** The board in sentences, for a screen reader. */
  readonly spoken: string;
  /** The clue, once the player has asked for it. */
  readonly clue?: string;
  /** Present once the game is over. */
  readonly outcome?: Outcome;
}

/** All that a front end needs to draw a series. It never changes: each command makes a new one. */
export interface SeriesSnapshot {
  /** What the series is waiting for. */
  readonly phase: SeriesPhase;
  /** Which game is played. */
  readonly game: GameName;
  /** A heading, such as `Evil Hangman`. */
  readonly title: string;
  /** The player's name. */
  readonly player: string;
  /** The question to put, without closing punctuation such as a colon. In the `secret` phase, hide the answer. */
  readonly prompt: string;
  /** What else the player can do now. */
  readonly actions: readonly Action[];
  /** What the last command led to. Once the series is `over`, its farewell. */
  readonly messages: readonly Message[];
  /** The game being played, or the one just ended. */
  readonly round?: Round;
  /** A page that the last command asked for. */
  readonly page?: Page;
  /** Why the last line was refused, if it was. */
  readonly error?: { readonly code: SeriesErrorCode; readonly message: string };
  /** The move that the coach suggests, if the last command asked for one. */
  readonly hint?: { readonly guess: string };
}

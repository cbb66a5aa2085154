// A field that is added to these types is optional, because programs build them too, as placeholders and in tests.

import type { Review } from "../coach/review.ts";
import type { GameName, GameView, RefusalCode } from "../engine/game.ts";
import type { AnyBoard, Board, Fact } from "../engine/shapes.ts";
import type { GameResult } from "../records/record.ts";
import type { Share } from "../sharing/share.ts";
import type { DailyRecap } from "../statistics/daily-recap.ts";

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
  /** Present on a clue, which `round.clue` has too, and on a hint. */
  readonly kind?: "clue" | "hint";
}

/** Something that the player can do now, other than type a guess, a name or a secret. */
export interface Action {
  /** What to `send`: a slash command, or `y` or `n`. */
  readonly command: string;
  /** A word or two, such as `give up`. */
  readonly label: string;
  /** The `type` of the command to `dispatch`. A series always gives it. */
  readonly type?: ActionType;
}

/** Text that takes more than a line: the rules, a review, a result to share. */
export interface Page {
  /** Which page it is, for a front end that draws some in its own way. A series always says. */
  readonly kind?: "help" | "review" | "share";
  /** Its heading. */
  readonly title: string;
  /** Rows of cells to show in columns, before the lines. The first row holds the headings. */
  readonly table?: readonly (readonly string[])[];
  /** Sentences, to wrap as needed. */
  readonly lines: readonly string[];
}

/** How a game ended. */
export interface Outcome {
  /** One sentence, such as `You won in 3 tries!`. */
  readonly headline: string;
  /** The word, in its true spelling. */
  readonly secret: string;
  /** The word as its list wrote it, capitals and all. A series always gives it. */
  readonly written?: string;
  /** The sentence that tells the word, for a front end that does not draw it. */
  readonly reveal: string;
  /** In a game of several words, how the player did on each. */
  readonly words?: GameResult["words"];
  /** The word's definition or clue, where one is known. */
  readonly definition?: string;
  /** Whether the player took a hint or a clue. */
  readonly assisted: boolean;
  /** Further sentences: the score, the sum of a spelling list. */
  readonly lines: readonly string[];
  /** The result with no spoilers, as lines that end with the `invitation` (`plain` is ASCII), and from a series as data too. */
  readonly share: Partial<Share> & { readonly emoji: readonly string[]; readonly plain: readonly string[] };
  /** After a daily puzzle, if the keeper has `dailyGames`: the streak, the figures and what is next. */
  readonly daily?: DailyRecap;
}

/** One game of a series, as it stands. */
export interface Round<Name extends string = GameName> {
  /** Counts the games of the series from 1. */
  readonly number: number;
  /** The opening text: two or three short lines. */
  readonly rules: readonly string[];
  /** The game's own view. */
  readonly view: GameView<Name>;
  /** The game's own board, of any shape. A series always gives it. */
  readonly drawing?: AnyBoard;
  /** The view in one of the two basic shapes, for a front end that draws no others. */
  readonly board: Board;
  /** Every board, in a game that has several; and otherwise just `board`. A series always gives them. */
  readonly boards?: readonly Board[];
  /** Whether the whole word can be tried now, with the command `solve`. */
  readonly canSolve?: boolean;
  /** In a spelling list, which `word` of the pass this is, counting from 1. The game of its last word ends the pass. */
  readonly list?: { readonly word: number; readonly size: number };
  /** Figures to show beside the board. */
  readonly facts: readonly Fact[];
  /** The board in sentences, for a screen reader. */
  readonly spoken: string;
  /** The clue, once the player has asked for it. Until the game is over, the word is blanked in it. */
  readonly clue?: string;
  /** In a quiz such as Spell, what the player is asked: the clue. The word's length is then not to be drawn. */
  readonly question?: string;
  /** In a quiz, the word's example sentence. Until the game is over, the word is blanked in it. */
  readonly sentence?: string;
  /** In a quiz, a word that has no clue. Show it, and take it off the screen when the command `ready` has hidden it. */
  readonly preview?: string;
  /** Present once the game is over. */
  readonly outcome?: Outcome;
}

/** All that a front end needs to draw a series. It never changes: each command makes a new one. */
export interface SeriesSnapshot<Name extends string = GameName> {
  /** What the series is waiting for. */
  readonly phase: SeriesPhase;
  /** Which game is played. */
  readonly game: Name;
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
  readonly round?: Round<Name>;
  /** A page that the last command asked for. */
  readonly page?: Page;
  /** The review as data, if that is the page. */
  readonly review?: Review;
  /** Why the last line was refused, if it was. */
  readonly error?: { readonly code: SeriesErrorCode; readonly message: string };
  /** The move that the coach suggests, if the last command asked for a hint. A first hint only nudges the player towards it. */
  readonly hint?: { readonly guess: string };
}

/** The commands that need no text. `stop` ends the series without giving up, so a saved game can be resumed. */
export type ActionType = "help" | "clue" | "hint" | "give-up" | "play-again" | "stop" | "review" | "share";

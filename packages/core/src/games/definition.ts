import type { Language } from "../words/language.ts";
import type { Game, GameName, GameSetup, GameView } from "./game.ts";
import type { LengthRange } from "./grid-word.ts";

/** The variations on a game's rules. Each applies only to the games that it names. */
export interface GameRules {
  /** Hangman: the wrong guess that loses. */
  readonly maxWrongGuesses?: number;
  /** Word Guess: how many letters may be tried. */
  readonly maxGuesses?: number;
  /** Hangman and Tiles: choose no secret, and dodge the guesses. */
  readonly evil?: boolean;
  /** Tiles: every clue must be used. */
  readonly hard?: boolean;
  /** Learndle: show a bank of words that holds the secret and can always be solved. */
  readonly fair?: boolean;
}

/** All that the rest of the library needs to know of a game. */
export interface GameDefinition {
  readonly name: GameName;
  readonly title: string;
  /** One line for a menu. */
  readonly summary: string;
  /** What the view's `remaining` counts. */
  readonly allowance: string;
  readonly variations: readonly (keyof GameRules)[];
  /** A game played on a grid takes single words of these lengths. The others take any entry. */
  readonly grid?: LengthRange & {
    /** Dealt when no length is asked for. Without one, each length is equally likely. */
    readonly usual?: number;
    /** What a guess's clue says of the letter at one position. */
    mark(clue: string): "right" | "elsewhere" | "absent" | "miss";
  };
  /** Why this word could not be won under these rules, where its length is not the reason. */
  unwinnable?(word: string, rules: GameRules, language: Language): string | undefined;
  /** A game with a rule for names asks for one. */
  readonly names?: { readonly rule: string; problem(name: string): string | undefined };
  /** In a game that keeps score, what the next guess would score if it won. */
  scoreOnOffer?(view: GameView): number;
  /** Said once in a series, after a game that was lost. */
  consolation?(view: GameView): string | undefined;
  /** The opening text: two or three short lines. */
  rules(view: GameView): string[];
  /** What `/help` adds to the opening text. */
  readonly notes?: readonly string[];
  /** The game with this setup, after these moves. Throws a RangeError if either is impossible. */
  start(setup: GameSetup, moves: readonly string[]): Game;
}

export const EVIL_RULE = "This game is evil: it has chosen no word, and dodges your guesses without ever lying.";

export function replay<Played extends Game>(game: Played, moves: readonly string[]): Played {
  for (const [turn, move] of moves.entries()) {
    const result = game.guess(move);
    if (!result.ok) throw new RangeError(`Move ${turn + 1} cannot be played. ${result.message}`);
  }
  return game;
}

export function secretOf(setup: GameSetup): string {
  if (setup.secret === undefined) throw new RangeError("The setup has no secret.");
  return setup.secret;
}

// The types of word-game.js. The build puts this file beside it.
import type { GameDefinition, GameRules, GameSpec, GameStatus, WordEntry } from "@wordgames/core";
import type { Figure, GameChoices, Look } from "@wordgames/core/menu";
// @ts-ignore: only a project that uses React has its types
import type { DetailedHTMLProps, HTMLAttributes } from "react";

/** The element's properties. Each has an attribute: `listName` is `list-name`. */
export interface WordGameOptions extends GameRules {
  /** The name of a game. The property also takes a game of your own. */
  readonly game?: string | GameDefinition | GameSpec<string>;
  /** Your own words. The property also takes a list of words or entries. */
  readonly words?: string | readonly (string | WordEntry)[];
  /** What your list is called. */
  readonly listName?: string;
  /** One of the bundled themes, in place of your own words. */
  readonly theme?: string;
  /** How hard the bundled words are. */
  readonly level?: GameChoices["level"];
  /** The language of the words. */
  readonly lang?: string;
  /** The language of the messages. By default it is that of the words, or else English. */
  readonly uiLang?: string;
  /** True for today's puzzle, or a date as YYYY-MM-DD. */
  readonly daily?: boolean | string;
  /** Everyone with the same seed is dealt the same words in the same order. */
  readonly seed?: string;
  /** Deal only words of this length. */
  readonly length?: number;
  /** Play each word at its own length, in a game that has a usual one. */
  readonly anyLength?: boolean;
  /** Have the bundled dictionary check the guesses at your own words. */
  readonly realWords?: boolean;
  /** No hints, clues or giving up. */
  readonly noCommands?: boolean;
  /** What Hangman draws. */
  readonly figure?: Figure;
  /** Light by default. */
  readonly look?: Look;
  /** The name that games are saved under. By default it follows from the game, its words and its rules. */
  readonly storageKey?: string;
}

export interface WordGameStartDetail {
  /** The name of the game. */
  readonly game: string;
  /** The date of a daily puzzle. */
  readonly daily?: string;
}

export interface WordGameEndDetail extends WordGameStartDetail {
  readonly status: Exclude<GameStatus, "playing">;
  /** The word. In a game of several words, it has them all. */
  readonly secret: string;
  /** How many guesses were made. */
  readonly guesses: number;
  /** Whether the player took a hint or a clue. */
  readonly assisted: boolean;
  /** The score, in a game that keeps one. */
  readonly score?: number;
}

export interface WordGameEventMap {
  /** The player has made the first move of a game. */
  "wordgame-start": CustomEvent<WordGameStartDetail>;
  /** A game has ended. */
  "wordgame-end": CustomEvent<WordGameEndDetail>;
  /** The element shows this message in place of a game. */
  "wordgame-error": CustomEvent<{ readonly message: string }>;
}

type Properties = { -readonly [Name in keyof Omit<WordGameOptions, "lang">]: WordGameOptions[Name] | undefined };

export interface WordGameElement extends HTMLElement, Properties {}

type Hyphenated<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Hyphenated<Rest>}`
  : Name;

/** The names are those of the attributes, which also work in a page that a server renders. */
export type WordGameProps = {
  [Name in keyof WordGameOptions as Hyphenated<Name>]: WordGameOptions[Name] | undefined;
} & {
  [Name in keyof WordGameEventMap as `on${Name}`]?: (event: WordGameEventMap[Name]) => void;
};

declare global {
  interface HTMLElementTagNameMap {
    "word-game": WordGameElement;
  }
  interface GlobalEventHandlersEventMap extends WordGameEventMap {}
}

// @ts-ignore: as above
declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "word-game": DetailedHTMLProps<HTMLAttributes<WordGameElement>, WordGameElement> & WordGameProps;
    }
  }
}

import type { GameDefinition, GameRules } from "../engine/definition.ts";
import type { GameName, Puzzle } from "../engine/game.ts";
import type { OwnGames } from "../games/catalogue.ts";
import type { Dictionary, Words } from "../lists/word-input.ts";
import type { RecordKeeper } from "../records/keeper.ts";
import type { GameRecord } from "../records/record.ts";
import type { LanguageOptions } from "../words/language.ts";
import type { SeedOptions } from "../words/random.ts";
import type { SentenceOptions } from "../words/sentences.ts";
import type { SeriesSections } from "./messages.ts";

/** What a `Series` plays. Give at most one of `secret`, `puzzle`, `resume` and `twoPlayers`, or else the last two. */
export interface SeriesOptions extends GameRules, LanguageOptions, SeedOptions, SentenceOptions<SeriesSections> {
  /** The game to play. */
  readonly game: GameName;
  /** The words to deal, which the coach also reasons from. Up to 100 are played as a spelling list, with an end. */
  readonly words: Words;
  /** Deal only words of this length. */
  readonly length?: number;
  /** The player's name. Without it Learndle asks for one, and the other games use `player`. */
  readonly player?: string;
  /**
   * The words of a length that count as guesses in Tiles, besides those of the list. Without it, any letters do.
   * In every game, a review falls back on them if the secret is not in the list, and a game may ask which words are real.
   */
  readonly dictionary?: (length: number) => readonly string[];
  /** Looks up a definition for a word that has no clue in the list. */
  readonly define?: (word: string) => string | undefined;
  /** Looks up how a word is written, with its capitals, where the list has it in lower case. */
  readonly capitals?: (word: string) => string | undefined;
  /** Looks up a word's other official spellings. Spell takes them too, unless it is strict. */
  readonly spellings?: (word: string) => readonly string[] | undefined;
  /** Gives real words of a length that the dictionary lacks, for a game that asks which words are real. */
  readonly moreWords?: (length: number) => readonly string[] | undefined;
  /** Gives the words that no hint, review or scramble may show, unless they are in the list. */
  readonly excluded?: () => readonly string[];
  /** Whether the word can be said aloud now. While it cannot, a dictation shows its clue. By default it can. */
  readonly canSpeak?: () => boolean;
  /** What the list is called, for its games' records. */
  readonly listName?: string;
  /** Plays each word at its own length, in a game that has a usual one. */
  readonly anyLength?: boolean;
  /** The rows of the on-screen keyboard, in place of the usual ones of the words' script. */
  readonly keyboard?: readonly string[];
  /** Called as a review is worked out, which on a very long list takes a while. */
  readonly onProgress?: (done: number, total: number) => void;
  /** The word of the first game. */
  readonly secret?: string;
  /** The first game. Its rules hold for the games after it. */
  readonly puzzle?: Puzzle;
  /** A game to go on with. Its player and its rules hold for the games after it. */
  readonly resume?: GameRecord;
  /** Ask another player for each secret: with `resume`, for each after that game's. */
  readonly twoPlayers?: boolean;
  /** If false, the player can take no hint or clue, cannot give up, and has none of the game's own commands. */
  readonly commands?: boolean;
  /** Where to keep the games. Without one, nothing is saved. */
  readonly keeper?: RecordKeeper;
}

/** All that `new Series` takes: `SeriesOptions`, with more ways to give some of them. */
export interface AnySeriesOptions<Name extends string = GameName>
  extends Omit<SeriesOptions, "game" | "dictionary" | "puzzle" | "resume" | "keeper">,
    OwnGames {
  /** The game to play: the name of a bundled game, or a definition. */
  readonly game: GameName | GameDefinition<Name>;
  /** The dictionary, as a function of the length or as one list. */
  readonly dictionary?: Dictionary;
  /** The first game, or its puzzle code. Its rules hold for the games after it. */
  readonly puzzle?: Puzzle | string;
  /** A game to go on with. Its player and its rules hold for the games after it. */
  readonly resume?: GameRecord<Name>;
  /** Where to keep the games. Without one, nothing is saved. */
  readonly keeper?: RecordKeeper<Name>;
}

/** The same with the name of any bundled game. It is a type of its own, so that a classic name still gives a plain `Series`. */
export interface NamedSeriesOptions<Name extends string> extends Omit<AnySeriesOptions<Name>, "game"> {
  readonly game: (Name & (GameName | "spell" | "unscramble" | "crossword" | "search")) | GameDefinition<Name>;
}

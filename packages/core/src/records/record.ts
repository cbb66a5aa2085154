import type { WordOutcome } from "../engine/definition.ts";
import type { GameJson, GameName, GameStatus } from "../engine/game.ts";
import { baseLanguage, DEFAULT_LANGUAGE } from "../words/language.ts";

/** The fields of a record that say more of its `words`. Like `words`, each is one array for a whole series. */
export const RECORDED_LISTS = ["clues", "capitals", "sentences", "spellings"] as const;
export type RecordedList = (typeof RECORDED_LISTS)[number];

/** All that is kept of one game: enough to resume it, review it and count it. It is plain JSON. */
export interface GameRecord<Name extends string = GameName> {
  /** Unique to this game, and the same in every record of it. Only a to z, digits and `-`. */
  readonly id: string;
  /** The name as it was given. Names match whatever their case. */
  readonly player: string;
  /** When the game was dealt, in milliseconds since 1970. */
  readonly startedAt: number;
  /** When this record was made: at the last move, once the game is over. */
  readonly updatedAt: number;
  /** The local date on which the game was dealt, as YYYY-MM-DD. */
  readonly day: string;
  /** The date of the daily puzzle, if the game is one. It counts towards the daily streak when this equals `day`. */
  readonly daily?: string;
  /** If that puzzle is from a list of one's own, the list's name, which may be empty. */
  readonly dailyList?: string;
  /** The setup and the moves. */
  readonly game: GameJson<Name>;
  /** The word list in use, which the coach reasons from. It is the same array in every record of a series. */
  readonly words: readonly string[];
  /** If the list has clues, the clue of each of `words`, or an empty string. It too is one array for a series. */
  readonly clues?: readonly string[];
  /** If any of `words` were written with capitals, those as they were written. It too is one array for a series. */
  readonly capitals?: readonly string[];
  /** If the list has example sentences, that of each of `words`, or an empty string. */
  readonly sentences?: readonly string[];
  /** If any of `words` have other spellings, those of each between slashes, or an empty string. */
  readonly spellings?: readonly string[];
  /** What the list is called, if the word came from one that has a name. */
  readonly list?: string;
  /** The id of the teacher's hand-out that the game belongs to. */
  readonly handOut?: string;
  /** How many words that hand-out has, which tells whether a pupil has finished it. */
  readonly handOutSize?: number;
  /** The secret as it was written, if that was with capitals. */
  readonly written?: string;
  /** Present if the series plays each word at its own length. */
  readonly anyLength?: true;
  /** The length that the series deals, if one was asked for. */
  readonly length?: number;
  /** The secret's clue, where one is known. */
  readonly clue?: string;
  /** The secret's example sentence, where its list has one. */
  readonly sentence?: string;
  /** The secret's other spellings, where its list has any. */
  readonly otherSpellings?: readonly string[];
  /** Present once the clue has been shown, so that a resumed game still shows it. */
  readonly clueShown?: true;
  /** How many guesses had been made when the clue was shown, if that is known. */
  readonly clueAt?: number;
  /** Present once the player has looked at a quiz's word and hidden it, so that a resumed game does not show it again. */
  readonly previewHidden?: true;
  /** Whether the player took a hint or a clue. */
  readonly assisted: boolean;
  /** False for a game whose secret the player chose, which statistics leave out. */
  readonly counted: boolean;
  /** Present if the game was dealt already, as by a friend's code. Such a puzzle counts only if the player is new to it. */
  readonly shared?: true;
  /** The code of a friend's puzzle, if it holds their result. */
  readonly invitation?: string;
  /** Present if the word was dealt for practice. */
  readonly practice?: true;
  /** In a match of two players, how it stood before this game. */
  readonly match?: {
    /** The two players. */
    readonly names: readonly [string, string];
    /** The points of each. There is one for each game, so their sum tells whose turn it is. */
    readonly points: readonly [number, number];
  };
  /** Present once the game is over. */
  readonly result?: GameResult;
  /** How far the series has got in its order of words, so that a resumed one goes on and does not start again. */
  readonly dealing?: {
    /** The series' seed, its own or a fresh one. */
    readonly seed: string;
    /** How many games it has dealt from the list. */
    readonly deals: number;
  };
  /** In a spelling list, how far the list has got. */
  readonly spelling?: {
    /** How many words this pass through the list has. */
    readonly size: number;
    /** The words that are still to come. */
    readonly left: readonly string[];
    /** The words missed so far. */
    readonly missed: readonly string[];
  };
}

/** The id of a daily puzzle's record. It is the same for every player, so that no second window can count it twice. */
export function dailyId(game: string, day: string, lang?: string): string {
  const base = baseLanguage(lang);
  return `daily-${game}-${day}${base === DEFAULT_LANGUAGE ? "" : `-${base}`}`;
}

/** A game is begun by its first move or hint, and a list or a match by its first game. Opening it does not begin it. */
export function isBegun(
  record: Pick<GameRecord, "assisted" | "result" | "spelling" | "match"> & { readonly game: Pick<GameJson, "moves"> },
): boolean {
  const { game, assisted, result, spelling, match } = record;
  const isPastFirstGame = (spelling && spelling.size - spelling.left.length > 1) || match?.points.some(Boolean);
  return game.moves.length > 0 || assisted || result !== undefined || isPastFirstGame === true;
}

/** How a game ended. It is saved with the moves, so that statistics need no replay and no word list. */
export interface GameResult {
  /** Giving up counts as a loss. */
  readonly status: Exclude<GameStatus, "playing">;
  /** The word. */
  readonly secret: string;
  /**
   * The guesses that were not right: letters that the word lacks, or words that were not the word. In a game
   * that scores by word, the words that were missed or needed help.
   */
  readonly wrong: number;
  /** The score, in a game that keeps one. */
  readonly score?: number;
  /** How many guesses were made, if some of the moves were not guesses. */
  readonly guesses?: number;
  /** In a game of several words, how the player did on each, with its clue and its capitals where they are known. */
  readonly words?: readonly (WordOutcome & Pick<GameRecord, "clue" | "written">)[];
  /** In a game of several words, those that were not found. */
  readonly missed?: readonly string[];
  /** Where the word was to be spelled, the guesses that were wrong. */
  readonly misspellings?: readonly string[];
}

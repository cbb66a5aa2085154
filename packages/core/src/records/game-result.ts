import { rightGuesses } from "../board/board.ts";
import { gameNamed, type OwnGames } from "../games/catalogue.ts";
import type { GameDefinition } from "../games/definition.ts";
import type { GameStatus, GameView } from "../games/game.ts";
import { replay } from "../games/replay.ts";
import type { GameRecord } from "./record.ts";

/** How a game ended. It is saved with the moves, so that statistics need no replay and no word list. */
export interface GameResult {
  /** Giving up counts as a loss. */
  readonly status: Exclude<GameStatus, "playing">;
  /** The word. */
  readonly secret: string;
  /** The guesses that were not right: letters that the word lacks, or words that were not the word. */
  readonly wrong: number;
  /** The score, in a game that keeps one. */
  readonly score?: number;
  /** In a game of several boards, the words that were not found. */
  readonly missed?: readonly string[];
  /** Where the word was to be spelled, the guesses that were wrong. */
  readonly misspellings?: readonly string[];
}

/** Undefined until the game is over. */
export function resultOf(view: GameView<string>, game: GameDefinition): GameResult | undefined {
  const { status, secret = "", score, boards } = view;
  if (status === "playing") return undefined;
  const rights = rightGuesses(view, game);
  const misses = view.guesses.filter((_, turn) => !rights[turn]);
  const missed = boards?.flatMap((board) => (board.status === "won" ? [] : (board.secret ?? [])));
  return {
    status,
    secret,
    wrong: misses.length,
    ...(game.isQuiz && { misspellings: misses }),
    ...(score !== undefined && { score }),
    ...(missed && { missed }),
  };
}

/** A series writes `dealing` in every record, and the result once there is one. Any other record is replayed. */
export function resultOfRecord(record: GameRecord<string>, options?: OwnGames): GameResult | undefined {
  if (record.result || record.dealing) return record.result;
  const definition = gameNamed(record.game.game, options);
  return resultOf(replay(definition, record.game).view(), definition);
}

import { rightGuesses } from "../engine/board.ts";
import type { GameDefinition } from "../engine/definition.ts";
import type { GameView } from "../engine/game.ts";
import { replay } from "../engine/replay.ts";
import { gameNamed, type OwnGames } from "../games/catalogue.ts";
import type { GameRecord, GameResult } from "./record.ts";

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

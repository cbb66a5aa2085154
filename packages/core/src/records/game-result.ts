import { rightGuesses } from "../engine/board.ts";
import type { GameDefinition, WordOutcome } from "../engine/definition.ts";
import type { Game, GameView } from "../engine/game.ts";
import { replay } from "../engine/replay.ts";
import { gameNamed, type OwnGames } from "../games/catalogue.ts";
import type { GameRecord, GameResult } from "./record.ts";

/** What the definition says of each word, or else what each of several boards does. */
export function wordOutcomes(view: GameView<string>, game: GameDefinition): readonly WordOutcome[] | undefined {
  return (
    game.results?.(view) ?? view.boards?.map(({ secret = "", status }) => ({ word: secret, found: status === "won" }))
  );
}

/** Undefined until the game is over. */
export function resultOf(played: Game<string>, game: GameDefinition): GameResult | undefined {
  const view = played.view();
  const { status, secret = "", score, guesses } = view;
  if (status === "playing") return undefined;
  const words = wordOutcomes(view, game);
  // The result of a game of one word already says all but its misspellings.
  const only = words?.length === 1 && words[0]?.word === secret ? words[0] : undefined;
  const rights = game.scoresByWord ? words?.map(({ found, assisted }) => found && !assisted) : undefined;
  return {
    status,
    secret,
    wrong: (rights ?? rightGuesses(view, game)).filter((right) => !right).length,
    ...(guesses.length !== played.toJSON().moves.length && { guesses: guesses.length }),
    ...(only?.misspellings && { misspellings: only.misspellings }),
    ...(score !== undefined && { score }),
    ...(words && !only && { words, missed: words.flatMap(({ word, found }) => (found ? [] : word)) }),
  };
}

/** A series writes `dealing` in every record, and the result once there is one. Any other record is replayed. */
export function resultOfRecord(record: GameRecord<string>, options?: OwnGames): GameResult | undefined {
  if (record.result || record.dealing) return record.result;
  const definition = gameNamed(record.game.game, options);
  return resultOf(replay(definition, record.game), definition);
}

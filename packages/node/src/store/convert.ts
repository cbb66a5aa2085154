import type { GameJson, GameRecord, GameView } from "@wordgames/core";
import { GAMES, type GameResult, RECORD_FORMAT, resultOf, type StoredRecord } from "@wordgames/core/internal";
import type { Lists } from "./lists.ts";

/** How a game ended, if it has. Throws a RangeError if its moves cannot be played. */
function replayResult({ game: name, setup, moves, quit }: GameJson): GameResult | undefined {
  const game = GAMES[name].start({ ...setup, dictionary: undefined }, moves);
  return resultOf(quit ? game.giveUp() : game.view());
}

function resultFor(game: GameJson, view: GameView | undefined): GameResult | undefined {
  if (view) return resultOf(view);
  return game.moves.length === 0 && !game.quit ? undefined : replayResult(game);
}

export function toStored(
  { words, clues, game, ...fields }: GameRecord,
  view: GameView | undefined,
  lists: Lists,
): StoredRecord {
  const { words: evil, dictionary, ...setup } = game.setup;
  return {
    format: RECORD_FORMAT,
    ...fields,
    game: { ...game, setup },
    lists: {
      words: lists.add(words),
      clues: clues && lists.add(clues),
      evil: evil && lists.add(evil),
      dictionary: dictionary && lists.add(dictionary),
    },
    result: resultFor(game, view),
  };
}

/**
 * Does without the lists that `readList` cannot give, as far as the game allows.
 * Throws a RangeError if the game cannot be played.
 */
export function fromStored(
  { format: _, lists, result, game: bare, ...fields }: StoredRecord,
  readList: (name: string) => readonly string[] | undefined,
): GameRecord {
  // An evil game that is left only the word it ended on gives the same clues as it did.
  const evil = lists.evil && (readList(lists.evil) ?? (result && [result.secret]));
  if (lists.evil && !evil) throw new RangeError("An evil game cannot go on without its word list.");
  const dictionary = lists.dictionary && readList(lists.dictionary);
  const game = { ...bare, setup: { ...bare.setup, ...(evil && { words: evil }), ...(dictionary && { dictionary }) } };
  if (replayResult(game)?.status !== result?.status) throw new RangeError("Its moves do not lead to its result.");
  const clues = lists.clues && readList(lists.clues);
  return { ...fields, game, words: readList(lists.words) ?? [], ...(clues && { clues }) };
}

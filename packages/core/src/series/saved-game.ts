// The game in play, saved and restored: in a series' JSON, or in a record.
import type { GameSetup } from "../engine/game.ts";
import { replay } from "../engine/replay.ts";
import { restoring } from "../games/restore.ts";
import type { GameRecord } from "../records/record.ts";
import { withoutUndefined } from "../words/without-undefined.ts";
import type { CheckedOptions } from "./checked-options.ts";
import type { Dealer } from "./dealer.ts";
import { DealtGame } from "./dealt-game.ts";
import type { SavedGame } from "./series-json.ts";

export function serialize({ game, notes }: DealtGame): SavedGame {
  const json = game.toJSON();
  const { dictionary: _, words, ...setup } = json.setup;
  return {
    ...notes,
    json: { ...json, setup: words ? { ...setup, secret: game.getSecret() } : setup },
    evil: words && true,
  };
}

/** The lists that `serialize` left out come from the setup that the game was `dealtWith`, if any, or else from the dealer. */
export function restore(
  { json, evil, ...notes }: SavedGame,
  dealtWith: GameSetup | undefined,
  dealer: Dealer,
  options: CheckedOptions,
): DealtGame {
  const { secret = "", ...rules } = json.setup;
  const { dictionary } = dealer.complete({ ...json.setup, dictionary: dealtWith?.dictionary });
  const replayWith = (setup: GameSetup): DealtGame =>
    new DealtGame(replay(options.game, { ...json, setup: { ...setup, dictionary } }, options), notes, options);
  if (!evil) return replayWith(json.setup);
  try {
    const dealt = replayWith({ ...rules, words: dealtWith?.words ?? dealer.shapedLike(secret) });
    if (dealt.game.getSecret() === secret) return dealt;
  } catch {
    // Its moves no longer replay, which tells the same as its standing at another word.
  }
  // The list has been edited since. With the one word that it stood at, the game gives the feedback that it gave.
  return replayWith({ ...rules, words: [secret] });
}

/** The rules are the record's own, but one that was kept without its dictionary or its clues gets those of the series. */
export function gameOfRecord(record: GameRecord<string>, dealer: Dealer, options: CheckedOptions): DealtGame {
  const { setup } = record.game;
  const { dictionary, clues } = dealer.complete(setup);
  const json = { ...record.game, setup: { ...setup, dictionary, ...(clues && { clues }) } };
  const game = restoring("This saved game cannot be restored.", () => replay(options.game, json, options));
  const { id, player, startedAt, day, daily, dailyList, counted, shared, assisted, clue, written, clueAt } = record;
  const ticket = withoutUndefined({ id, player, startedAt, day, daily, dailyList, counted, shared });
  const shown = { isClueShown: record.clueShown, clueAt, isReady: record.previewHidden };
  const notes = { ticket, assisted, clue, written, ...shown };
  return new DealtGame(game, notes, options);
}

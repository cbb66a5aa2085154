// A puzzle that a friend has shared: it may be a daily puzzle, and may come with their result.
import { bundledGames, type GameDefinition, type GameRecord, restoreGame } from "@wordgames/core";
import { packPuzzle } from "@wordgames/core/menu";
import {
  parsePuzzleCode,
  puzzleCode,
  type SharedPuzzle,
  type SharedResult,
  shareOf,
  verdictsOf,
} from "@wordgames/core/sharing";
import { type App, playerOf, today } from "./app.ts";
import { wordsOfDay } from "./day-words.ts";
import type { Companion, Side } from "./hosted-series.ts";
import { baseLanguage } from "./locale.ts";
import { latestFirst, loadGame } from "./saved-games.ts";

/** After this long, a game of the same word is taken for chance, and is no longer remembered well enough to spoil it. */
const REPLY_WITHIN_MS = 14 * 86_400_000;

/** The date whose daily puzzle this is, if any. A code of release 1.0 has no date, so it is compared with today's. */
export async function dayOfShared(
  app: App,
  game: GameDefinition,
  { setup, daily = today(app) }: SharedPuzzle<string>,
): Promise<string | undefined> {
  const isScheduled = bundledGames.includes(game);
  const needs = isScheduled ? { daily: game.name } : {};
  const pack = game.hasDaily ? await app.loadPack(setup.lang ?? "en", needs) : undefined;
  if (pack === undefined) return undefined;
  const ofDay = isScheduled
    ? packPuzzle(pack, game.name, daily)
    : (await wordsOfDay(app, { game: game.name, lang: pack.lang }, game, daily)).puzzle;
  const [one, other] = [setup, ofDay.setup].map((each) =>
    puzzleCode({ game: game.name, setup: { ...each, hard: setup.hard, clues: undefined } }, app),
  );
  return one === other ? daily : undefined;
}

/** Whether a code is the one that was shared from this game. A friend with the very same marks cannot be told apart. */
export function isOwnCode(app: App, record: GameRecord<string>, code: string | undefined): boolean {
  const { game, result, assisted, daily, dailyList } = record;
  if (result === undefined || code === undefined) return false;
  // The code left out the clues that were definitions then, so the same ones are left out here.
  const { secrets, clues } = parsePuzzleCode(code, app)?.setup ?? {};
  const own = restoreGame(secrets ? { ...game, setup: { ...game.setup, clues } } : game, app);
  return (
    shareOf(own, { games: app.games, assisted, daily, dailyList }).codeWithResult ===
    code.replace(/\s/g, "").toUpperCase()
  );
}

/** The player's own game, if the code is a friend's reply to it. The code of that very game deals it again. */
export async function gameRepliedTo(
  app: App,
  { game, setup, sender }: SharedPuzzle<string>,
  code: string,
): Promise<GameRecord<string> | undefined> {
  if (sender === undefined || app.save === false) return undefined;
  const since = app.now().getTime() - REPLY_WITHIN_MS;
  const secret = restoreGame({ version: 1, game, setup, moves: [] }, app).getSecret();
  const same = [];
  for (const each of await app.store.finished(playerOf(app))) {
    const isSameWord =
      each.result?.secret === secret && baseLanguage(each.game.setup.lang) === baseLanguage(setup.lang);
    if (isSameWord && each.game.game === game && each.updatedAt > since) same.push(each);
  }
  const [latest] = latestFirst(same, app);
  const record = latest && (await loadGame(app, playerOf(app), latest.id));
  return record && isOwnCode(app, record, code) ? undefined : record;
}

/** Puts the result in a code, if it has one, beside the player's own at the end of the first game. */
export function friendOf({ texts, messages, games }: App, code: string | undefined): Companion | undefined {
  const sender = code === undefined ? undefined : parsePuzzleCode(code, { games })?.sender;
  if (sender === undefined) return undefined;
  const side = (name: string, result: SharedResult): Side => ({
    name,
    verdict: verdictsOf(result, { messages }).join(", "),
    grid: result.grid,
  });
  return {
    record: ({ shared, daily }) => (shared || daily ? { invitation: code } : undefined),
    describe(snapshot) {
      const own = snapshot.round?.number === 1 && snapshot.round.outcome?.share.result;
      return own ? { ...snapshot, sides: [side(texts.friend.you, own), side(texts.friend.friend, sender)] } : snapshot;
    },
  };
}

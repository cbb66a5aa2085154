// An application for tests, and saved games to put in it.
import type { GameName, GameRecord, GameSetup } from "@wordgames/core";
import { englishPack } from "@wordgames/core/en";
import { englishCommonness } from "@wordgames/core/en/commonness";
import { englishMessages } from "@wordgames/core/messages";
import { findLanguage, loadPack } from "@wordgames/languages";
import { texts } from "@wordgames/languages/en/texts/application";
import { pastGames } from "../src/history.ts";
import { type App, knownPlayers, latestUnfinished, type Store, summaries, withDates } from "../src/index.ts";
import { Keeper } from "../src/keeper.ts";
import { loadGame } from "../src/saved-games.ts";

const ENGLISH = { ...englishPack, commonness: englishCommonness };

export const WORDS = ["ally", "beta", "cool", "deal", "good"];
export const DAY = "2026-03-01";
export const DAILY_ID = `daily-hangman-${DAY}`;
export const NOW = new Date(2026, 2, 1, 12);

export function appWith(store: Store, changes: Partial<App> = {}): App {
  let player: string | undefined;
  return {
    store,
    remembered: {
      get: () => player,
      set: (name) => {
        player = name;
      },
    },
    locale: "en-GB",
    loadPack: async (lang) => findLanguage(lang) && ((await loadPack(lang))?.withDictionaries() ?? ENGLISH),
    now: () => NOW,
    messages: withDates(englishMessages, "en-GB"),
    texts,
    player: "ann",
    ...changes,
  };
}

/** A game of Hangman on "cool", unless changed. */
export function record(
  moves: Iterable<string>,
  change: Partial<GameRecord> = {},
  game: GameName = "hangman",
  setup: GameSetup = { secret: "cool" },
): GameRecord {
  const played = [...moves];
  return {
    id: "one",
    player: "ann",
    startedAt: 1,
    updatedAt: 1 + played.length,
    day: DAY,
    game: { version: 1, game, setup, moves: played },
    words: WORDS,
    assisted: false,
    counted: true,
    ...change,
  };
}

/** A store as the application uses it in one window. `save` gives the warning that the player would see, if any. */
export function windowOn(store: Store, place?: string) {
  const app = appWith(store);
  const keeper = new Keeper(app, place);
  return {
    store,
    save: (game: GameRecord) => keeper.save(game).catch((error) => error.message),
    progressOf: (id: string) => keeper.progressOf("ann", id),
    game: (id: string, player = "ann") => loadGame({ store }, player, id),
    unfinished: async (player = "ann") => (await latestUnfinished({ ...app, player }))?.record,
    history: async () => (await pastGames(app)).map(({ id }) => id),
    summaries: (player?: string, idPrefix?: string) => summaries(app, player, idPrefix),
    players: () => knownPlayers(app),
    problems: () => store.takeProblems(),
  };
}

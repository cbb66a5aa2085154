// The library's menus, filled in from the saved games.
import { bundledGames, gameNamed } from "@wordgames/core";
import { type DailyEntry, dailyMenu, type MenuEntry, type MoreEntry, mainMenu } from "@wordgames/core/menu";
import { dailyId } from "@wordgames/core/records";
import { type App, playerOf, today } from "./app.ts";
import { type PlayRequest, wantsHard } from "./request.ts";
import { isBegun, latestUnfinished, loadGame, type SavedGame } from "./saved-games.ts";

const MORE: readonly MoreEntry[] = ["practise", "history", "coach", "report", "settings"];

export interface DailyChoice extends DailyEntry {
  readonly request: PlayRequest;
}

/** The game that a menu offers to continue. One that was only opened displaces no other. */
export async function gameToContinue(
  app: App,
  canReach: (place: string | undefined) => boolean = () => true,
): Promise<SavedGame | undefined> {
  return app.save === false ? undefined : latestUnfinished(app, (record, place) => isBegun(record) && canReach(place));
}

/** The first menu. Its `resume` entry stands for `saved`. */
export function firstMenu(app: App, saved: SavedGame | undefined, practiceSummary?: string): MenuEntry[] {
  const { player, messages } = app;
  return mainMenu({ player, messages, more: MORE, practiceSummary, store: { latestUnfinished: () => saved?.record } });
}

/** Today's puzzles, with how the player stands in each. Of a game's two modes, the one in the settings comes first. */
export async function dailyChoices(app: App, asked?: string): Promise<DailyChoice[]> {
  const { store, player, messages, save } = app;
  const day = today(app);
  const lang = (await app.loadPack(asked ?? app.prefers?.lang ?? "en", {}))?.lang ?? "en";
  const games = save === false ? [] : bundledGames.filter(({ hasDaily }) => hasDaily);
  const records = await Promise.all(games.map(({ name }) => loadGame(store, playerOf(app), dailyId(name, day, lang))));
  const findDaily = (_: string, game: string) => records.find((record) => record?.game.game === game);
  const entries = dailyMenu(day, { player, messages, lang, store: { findDaily, latestUnfinished: () => undefined } });
  return [...new Set(entries.map(({ game }) => game))].flatMap((game) => {
    const modes = entries.filter((entry) => entry.game === game);
    return (wantsHard(app, gameNamed(game)) ? modes.reverse() : modes).map((entry) => ({
      ...entry,
      request: { game, lang, daily: true, hard: entry.hard ?? false },
    }));
  });
}

// The games that can be played here: the bundled ones, and any of the user's own.
import { bundledGames, type GameDefinition, type GameRecord, gameText } from "@wordgames/core";
import type { TitleParts } from "@wordgames/core/messages";
import { printable } from "@wordgames/core/words";
import type { App } from "./app.ts";

type Known = Pick<App, "games">;

/** In the order of the menus. */
export const allGames = ({ games = [] }: Known): GameDefinition[] => [...bundledGames, ...games];

export const bundledGame = (name: string): GameDefinition | undefined =>
  bundledGames.find((game) => game.name === name);

/** Undefined for a game that is not loaded, which a saved game may still name. */
export const findGame = ({ games }: Known, name: string): GameDefinition | undefined =>
  bundledGame(name) ?? games?.find((game) => game.name === name);

/** A game that is not loaded goes by its name. */
export function titleOf(app: Known & Pick<App, "messages">, name: string): string {
  return findGame(app, name) ? gameText(name, app).title : printable(name, 40);
}

/** The heading of a saved game, such as `Daily Tiles (Farm), 2 Jan 2027`. */
export function headingOf(
  app: App,
  game: string,
  { daily, dailyList }: Pick<GameRecord, "daily" | "dailyList">,
  modes: readonly (keyof TitleParts)[] = [],
): string {
  const title = titleOf(app, game) + (dailyList ? ` (${printable(dailyList, 40)})` : "");
  const [evil, hard, fair] = [modes.includes("evil"), modes.includes("hard"), modes.includes("fair")];
  return app.messages.series.title({ title, daily, evil, hard, fair });
}

// The library's menus, on the saved games and the words of this machine. Each entry has the request that it comes to.
import type { Series } from "@wordgames/core";
import { localDay } from "@wordgames/core/daily";
import { englishPack } from "@wordgames/core/en";
import {
  dailyMenu,
  type MenuContext,
  mainMenu,
  type SetupChoice,
  type SetupQuestion,
  setupQuestions,
} from "@wordgames/core/menu";
import type { Labelled } from "@wordgames/core/messages";
import { DEFAULT_PLAYER_NAME } from "@wordgames/core/records";
import { openStore } from "../store/store.ts";
import type { MenuOptions, PlayRequest } from "./request.ts";

export interface GameEntry extends Labelled {
  readonly kind: "game";
  /** The game with nothing more chosen. */
  readonly request: PlayRequest;
}

export type MenuEntry = GameEntry | (Labelled & { readonly kind: "resume" | "daily" | "stats" | "player" });
export type MenuChoice = SetupChoice;
export type MenuQuestion = SetupQuestion;

function contextOf({ player, save }: MenuOptions): MenuContext {
  return { player, store: save === false ? undefined : openStore() };
}

export function menuEntries(options: MenuOptions): MenuEntry[] {
  return mainMenu(contextOf(options)).map((entry) =>
    entry.kind === "game"
      ? { ...entry, kind: entry.kind, request: { ...options, game: entry.game } }
      : { ...entry, kind: entry.kind },
  );
}

/** Today's puzzle for each game, with how the player stands in it. */
export function dailyEntries({ player, save }: MenuOptions): GameEntry[] {
  return dailyMenu(localDay(new Date()), contextOf({ player, save })).map(({ label, summary, game, hard }) => ({
    kind: "game",
    label,
    summary,
    request: { player, save, game, hard, daily: true },
  }));
}

/** What can be chosen for a game, in order. A choice may settle a later question, which is then left out. */
export function menuQuestions(request: PlayRequest): MenuQuestion[] {
  return setupQuestions(request, { pack: request.words === undefined ? englishPack : undefined });
}

/** A name given to Learndle becomes the menu's player, so that Continue and Statistics find that player's games. */
export function afterSeries<Options extends MenuOptions>(options: Options, series: Series<string>): Options {
  const { player } = series.getSnapshot();
  return options.player === undefined && player !== DEFAULT_PLAYER_NAME ? { ...options, player } : options;
}

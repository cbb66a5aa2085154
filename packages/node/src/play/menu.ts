// The library's menus, on the saved games and the words of this machine. Each entry has the request that it comes to.
import type { Series } from "@wordgames/core";
import { localDay } from "@wordgames/core/daily";
import {
  dailyMenu,
  type MenuContext,
  type MoreEntry,
  mainMenu,
  type SetupChoice,
  type SetupQuestion,
  setupQuestions,
} from "@wordgames/core/menu";
import type { Labelled } from "@wordgames/core/messages";
import { DEFAULT_PLAYER_NAME } from "@wordgames/core/records";
import { messagesFor } from "../languages.ts";
import { changeSettings } from "../settings/settings.ts";
import { openStore } from "../store/store.ts";
import type { MenuOptions, PlayRequest } from "./request.ts";
import { chosenPack } from "./word-source.ts";

export interface GameEntry extends Labelled {
  readonly kind: "game";
  /** The game with nothing more chosen. */
  readonly request: PlayRequest;
}

export type MenuEntry<More extends MoreEntry = never> =
  GameEntry | (Labelled & { readonly kind: "resume" | "daily" | "stats" | "player" | More });
export type MenuChoice = SetupChoice;
export type MenuQuestion = SetupQuestion;

function contextOf(options: MenuOptions): MenuContext {
  const { player, save } = options;
  return { player, store: save === false ? undefined : openStore(), messages: messagesFor(options) };
}

/** The first menu. `more` names the further entries that the front end has a screen for. */
export function menuEntries<More extends MoreEntry = never>(
  options: MenuOptions,
  more: readonly More[] = [],
  practiceSummary?: string,
): MenuEntry<More>[] {
  return mainMenu({ ...contextOf(options), more, practiceSummary }).map((entry) =>
    entry.kind === "game"
      ? { ...entry, kind: entry.kind, request: { ...options, game: entry.game } }
      : { ...entry, kind: entry.kind as More },
  );
}

/** Today's puzzle for each game, with how the player stands in it. */
export function dailyEntries(options: MenuOptions): GameEntry[] {
  const { player, save, uiLang, figure } = options;
  const { lang } = chosenPack(options);
  return dailyMenu(localDay(new Date()), { ...contextOf(options), lang }).map(({ label, summary, game, hard }) => ({
    kind: "game",
    label,
    summary,
    // Hard mode has an entry of its own here, so the setting does not choose it.
    request: { player, save, uiLang, figure, lang, game, hard, daily: true },
  }));
}

/** What can be chosen for a game, in order. A choice may settle a later question, which is then left out. */
export function menuQuestions(request: PlayRequest): MenuQuestion[] {
  return setupQuestions(request, {
    pack: request.words === undefined ? chosenPack(request) : undefined,
    prefersHard: request.prefers?.hard,
    messages: messagesFor(request),
  });
}

/** A name given to Learndle becomes the remembered player, so that Continue and Statistics find that player's games. */
export function afterSeries<Options extends MenuOptions>(options: Options, series: Series<string>): Options {
  const { player } = series.getSnapshot();
  return options.player === undefined && player !== DEFAULT_PLAYER_NAME
    ? changeSettings(options, { player }).options
    : options;
}

import type { GameJson, GameStatus } from "../engine/game.ts";
import { type GameSections, gameSections, textOf } from "../engine/messages.ts";
import { DEFAULT_PLAYER_NAME } from "../engine/names.ts";
import { allGames, gameNamed, type OwnGames } from "../games/catalogue.ts";
import { resultOfRecord } from "../records/game-result.ts";
import type { RecordKeeper } from "../records/keeper.ts";
import { printable } from "../words/printable.ts";
import { type Labelled, type SentenceOptions, sentences } from "../words/sentences.ts";
import { type MenuMessages, menuMessages } from "./messages.ts";

/** What the menus need to know of the saved games. */
export interface MenuStore extends Pick<RecordKeeper<string>, "findDaily"> {
  /** The game that the player would go on with, if any. */
  latestUnfinished(player: string): { readonly game: Pick<GameJson<string>, "game"> } | undefined;
}

/** Who a menu is for. */
export interface MenuContext extends OwnGames, SentenceOptions<GameSections & { menu: MenuMessages }> {
  /** `player` by default. */
  readonly player?: string;
  /** Without one, there is nothing to continue and no puzzle has been played. */
  readonly store?: MenuStore;
  /** The language of the daily puzzles. English by default. */
  readonly lang?: string;
  /** Further entries for the first menu. */
  readonly more?: readonly MoreEntry[];
  /** The `summary` of the player's `practice`, for the entry that says how many words are due. */
  readonly practiceSummary?: string;
}

/** The entries that a front end may add to the first menu, if it has a screen for them. */
export type MoreEntry = "practise" | "history" | "coach" | "report" | "settings";

/** An entry of the first menu. */
export type MenuEntry = Labelled &
  (
    | { readonly kind: "game" | "resume"; readonly game: string }
    | { readonly kind: "daily" | "stats" | "player" | MoreEntry }
  );

/** A game's puzzle of the day. */
export interface DailyEntry extends Labelled {
  /** The game's name. */
  readonly game: string;
  /** How the player stands in it. */
  readonly status: GameStatus | "new";
  /** Present on the entry that begins the puzzle in hard mode, which is offered only until it is begun. */
  readonly hard?: true;
}

/**
 * The first menu: the games, and then what else a player can do.
 * @deprecated Only the wordgames apps need it. It will keep working, but gains nothing new.
 * @example
 * const labels = mainMenu().map(({ label }) => label);
 * labels.slice(0, 2); // ["Hangman", "Word Guess"]
 */
export function mainMenu(context: MenuContext = {}): MenuEntry[] {
  const { player = DEFAULT_PLAYER_NAME, store } = context;
  const messages = sentences({ ...gameSections, menu: menuMessages }, context);
  const says = messages.menu;
  const more = (...kinds: MoreEntry[]): MenuEntry[] =>
    kinds.flatMap((kind) => (context.more?.includes(kind) ? { kind, ...says[kind] } : []));
  const unfinished = store?.latestUnfinished(player)?.game.game;
  const resume = (game: string): MenuEntry => {
    const { title } = textOf(gameNamed(game, context), messages);
    return { kind: "resume", game, ...says.resume(title) };
  };
  return [
    ...allGames(context).map((game): MenuEntry => {
      const { title, summary } = textOf(game, messages);
      return { kind: "game", game: game.name, label: title, summary };
    }),
    ...(unfinished === undefined ? [] : [resume(unfinished)]),
    { kind: "daily", ...says.daily },
    ...more("practise").map((entry) => ({ ...entry, summary: context.practiceSummary ?? entry.summary })),
    { kind: "stats", ...says.statistics },
    ...more("history", "coach", "report"),
    { kind: "player", ...says.player(printable(player)) },
    ...more("settings"),
  ];
}

/**
 * The puzzles of a date, with how the player stands in each.
 * @deprecated Only the wordgames apps need it. It will keep working, but gains nothing new.
 */
export function dailyMenu(day: string, context: MenuContext = {}): DailyEntry[] {
  const { player = DEFAULT_PLAYER_NAME, store } = context;
  const messages = sentences({ ...gameSections, menu: menuMessages }, context);
  return allGames(context)
    .filter(({ hasDaily }) => hasDaily)
    .flatMap((game) => {
      const record = store?.findDaily?.(player, game.name, day, context.lang);
      const status = record ? (resultOfRecord(record, context)?.status ?? "playing") : "new";
      const { title } = textOf(game, messages);
      const entry = { game: game.name, status, label: title, summary: messages.menu.dailyStatus[status] } as const;
      if (status !== "new" || !game.options.includes("hard")) return entry;
      const label = messages.series.title({ title, hard: true, evil: false, fair: false, daily: undefined });
      return [entry, { ...entry, hard: true, label, summary: messages.menu.modes.hard.summary }];
    });
}

// The first menu, and the one behind its entry More.
import { gameText } from "@wordgames/core";
import type { Labelled } from "@wordgames/core/messages";
import type { Practice } from "@wordgames/core/practice";
import { isBegun } from "@wordgames/core/records";
import { printable } from "@wordgames/core/words";
import { type App, playerOf } from "./app.ts";
import { type Dailies, readDailies } from "./dailies.ts";
import { allGames, headingOf } from "./games.ts";
import { latestUnfinished, type SavedGame } from "./saved-games.ts";

export type MenuEntry = Labelled & {
  /** The digit that chooses it. */
  readonly key: string;
} & (
    | { readonly kind: "today" | "stats" | "more" }
    | { readonly kind: "game"; readonly game: string }
    | { readonly kind: "resume"; readonly saved: SavedGame }
  );

export type MoreKind = "practise" | "archive" | "history" | "coach" | "players" | "settings" | "report";

/** How the player stands, as far as the first menu tells it. */
export interface Standing {
  readonly dailies: Dailies;
  readonly saved?: SavedGame;
}

/** The count of words to practise needs all of a player's games, so a menu may be drawn without it. */
export type Due = Pick<Practice, "due" | "summary">;

/** The game that a menu offers to continue. One that was only opened displaces no other. */
export async function gameToContinue(
  app: App,
  canReach: (place: string | undefined) => boolean = () => true,
): Promise<SavedGame | undefined> {
  return app.save === false ? undefined : latestUnfinished(app, (record, place) => isBegun(record) && canReach(place));
}

export async function readStanding(
  app: App,
  { lang, canReach }: { readonly lang?: string; readonly canReach?: Parameters<typeof gameToContinue>[1] } = {},
): Promise<Standing> {
  const [dailies, saved] = await Promise.all([readDailies(app, lang), gameToContinue(app, canReach)]);
  return { dailies, saved };
}

/** The games, as entries of a list. */
export function gameChoices(app: Pick<App, "messages" | "games">): (Labelled & { readonly game: string })[] {
  return allGames(app).map(({ name }) => {
    const { title, summary } = gameText(name, app);
    return { game: name, label: title, summary: summary === title ? "" : summary };
  });
}

function resumeEntry(app: App, saved: SavedGame): MenuEntry {
  const name = headingOf(app, saved.record.game.game, saved.record);
  return { kind: "resume", key: "0", saved, ...app.messages.menu.resume(name) };
}

/** The game to continue comes and goes, so it is last and has 0. The other digits then never move. */
export function firstMenu(app: App, { dailies, saved }: Standing, due?: Due): MenuEntry[] {
  const { messages, texts } = app;
  const games = gameChoices(app).map((choice) => ({ kind: "game", ...choice }) as const);
  const entries = [
    { kind: "today", label: texts.menu.today, summary: dailies.summary } as const,
    ...games,
    { kind: "stats", ...messages.menu.statistics } as const,
    { kind: "more", ...texts.menu.more, ...(due?.due && { summary: texts.menu.moreWithDue(due.summary) }) } as const,
  ];
  return [
    ...entries.map((entry, at) => ({ ...entry, key: String(at + 1) })),
    ...(saved ? [resumeEntry(app, saved)] : []),
  ];
}

/** `own` has the entries that each front end words for itself, such as the one that opens a word file. */
export function moreMenu<Own extends Labelled>(
  app: App,
  own: readonly Own[],
  due?: Due,
): (Own | (Labelled & { readonly kind: MoreKind }))[] {
  const { menu } = app.messages;
  return [
    { kind: "practise", ...menu.practise, ...(due && { summary: due.summary }) },
    { kind: "archive", ...app.texts.menu.archive },
    { kind: "history", ...menu.history },
    { kind: "coach", ...menu.coach },
    { kind: "players", ...menu.player(printable(playerOf(app))), label: app.texts.players.title },
    { kind: "settings", ...menu.settings },
    { kind: "report", ...menu.report },
    ...own,
  ];
}

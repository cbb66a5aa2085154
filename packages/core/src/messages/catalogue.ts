import type { GameName } from "../games/game.ts";
import { type BoardMessages, boardMessages } from "./board.ts";
import { type ClassroomMessages, classroomMessages } from "./classroom.ts";
import { type CoachMessages, coachMessages } from "./coach.ts";
import { type DealingMessages, dealingMessages } from "./dealing.ts";
import { type GameText, gameMessages } from "./games.ts";
import { type HintMessages, hintMessages } from "./hints.ts";
import { type ListMessages, listMessages } from "./lists.ts";
import { type MenuMessages, menuMessages } from "./menu.ts";
import { type NameMessages, nameMessages } from "./names.ts";
import { type RefusalMessages, refusalMessages } from "./refusals.ts";
import { type PracticeMessages, practiceMessages, type ReportMessages, reportMessages } from "./report.ts";
import { type ReviewMessages, reviewMessages } from "./review.ts";
import { type SeriesMessages, seriesMessages } from "./series.ts";
import { type SettingsMessages, settingsMessages } from "./settings.ts";
import { type SharingMessages, sharingMessages } from "./sharing.ts";
import { type StatisticsMessages, statisticsMessages } from "./statistics.ts";
import { type WordMessages, wordMessages } from "./words.ts";

/** Every sentence that the library shows a player. A translation of this type cannot leave one out. */
export interface Messages {
  readonly games: Readonly<Record<GameName | "spell", GameText>>;
  readonly refusals: RefusalMessages;
  readonly words: WordMessages;
  readonly lists: ListMessages;
  readonly names: NameMessages;
  readonly series: SeriesMessages;
  readonly dealing: DealingMessages;
  readonly board: BoardMessages;
  readonly hints: HintMessages;
  readonly review: ReviewMessages;
  readonly coach: CoachMessages;
  readonly sharing: SharingMessages;
  readonly statistics: StatisticsMessages;
  readonly menu: MenuMessages;
  readonly settings: SettingsMessages;
  readonly practice: PracticeMessages;
  readonly report: ReportMessages;
  readonly classroom: ClassroomMessages;
}

/** Any sentences of any sections. `games` takes the name of a game of your own too. */
export type MessageOverrides = {
  readonly [Section in Exclude<keyof Messages, "games">]?: Partial<Messages[Section]>;
} & {
  readonly games?: Readonly<Record<string, Partial<GameText>>>;
};

/** Options for anything that gives sentences. */
export interface MessageOptions {
  /** Sentences to use in place of the English ones: a few, or a whole translation. */
  readonly messages?: MessageOverrides;
}

/** The sentences that are used unless others are given. */
export const englishMessages: Messages = {
  games: gameMessages,
  refusals: refusalMessages,
  words: wordMessages,
  lists: listMessages,
  names: nameMessages,
  series: seriesMessages,
  dealing: dealingMessages,
  board: boardMessages,
  hints: hintMessages,
  review: reviewMessages,
  coach: coachMessages,
  sharing: sharingMessages,
  statistics: statisticsMessages,
  menu: menuMessages,
  settings: settingsMessages,
  practice: practiceMessages,
  report: reportMessages,
  classroom: classroomMessages,
};

/** A section's entries are strings, functions, lists and tables. Only a table is filled in from the other side. */
function merge(base: unknown, changes: unknown, path: string): unknown {
  const isTable = (value: unknown): value is Record<string, unknown> =>
    typeof value === "object" && value !== null && !Array.isArray(value);
  if (base !== undefined && typeof (changes ?? base) !== typeof base) {
    throw new TypeError(`${path} must be of the type ${typeof base}, as it is in englishMessages.`);
  }
  if (base === changes || !isTable(base) || !isTable(changes)) return changes ?? base;
  const changed = Object.entries(changes).map(([key, value]) => [key, merge(base[key], value, `${path}.${key}`)]);
  return { ...base, ...Object.fromEntries(changed) };
}

/**
 * A whole catalogue: `base`, with some sentences replaced.
 * @example
 * const messages = withMessages({ series: { askAgain: "One more?" } });
 * messages.series.lost; // "You lost."
 */
export function withMessages(overrides: MessageOverrides | undefined, base: Messages = englishMessages): Messages {
  return merge(base, overrides, "messages") as Messages;
}

import { type ClassroomMessages, classroomMessages } from "../classroom/messages.ts";
import type { HintMessages } from "../coach/hint-messages.ts";
import type { CoachMessages } from "../coach/messages.ts";
import type { ReviewMessages } from "../coach/review-messages.ts";
import type { BoardMessages } from "../engine/board-messages.ts";
import type { DealingMessages } from "../engine/dealing-messages.ts";
import type { GameName } from "../engine/game.ts";
import type { GameText } from "../engine/game-text.ts";
import type { NameMessages } from "../engine/names.ts";
import type { RefusalMessages } from "../engine/refusal-messages.ts";
import { bundledGames } from "../games/catalogue.ts";
import { type ListMessages, listMessages } from "../lists/messages.ts";
import { type MenuMessages, menuMessages } from "../menu/messages.ts";
import { type PracticeMessages, practiceMessages } from "../practice/messages.ts";
import { type ReportMessages, reportMessages } from "../report/messages.ts";
import { type SeriesMessages, seriesSections } from "../series/messages.ts";
import { type SettingsMessages, settingsMessages } from "../settings/messages.ts";
import type { SharingMessages } from "../sharing/messages.ts";
import type { StatisticsMessages } from "../statistics/messages.ts";
import type { WordMessages } from "../words/messages.ts";
import { sentences } from "../words/sentences.ts";
import { withoutUndefined } from "../words/without-undefined.ts";

/** Every sentence that the library shows a player. A translation of this type cannot leave one out. */
export interface Messages {
  /** The games that came after these five may be given too, by name. */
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

function onlyText(game: GameText): GameText {
  const { title, summary, rules, notes, allowance, consolation, prompt, hintHelp } = game;
  const { commands, histogramTitle, sentences } = game;
  const usual = { title, summary, rules, notes, allowance, consolation, prompt, hintHelp };
  return withoutUndefined({ ...usual, commands, histogramTitle, sentences });
}

/** The sentences that are used unless others are given. */
export const englishMessages: Messages = {
  ...seriesSections,
  games: Object.fromEntries(bundledGames.map((game) => [game.name, onlyText(game)])) as Messages["games"],
  lists: listMessages,
  menu: menuMessages,
  settings: settingsMessages,
  practice: practiceMessages,
  report: reportMessages,
  classroom: classroomMessages,
};

/**
 * A whole catalogue: `base`, with some sentences replaced.
 * @example
 * const messages = withMessages({ series: { askAgain: "One more?" } });
 * messages.series.lost; // "You lost."
 */
export function withMessages(overrides: MessageOverrides | undefined, base: Messages = englishMessages): Messages {
  return sentences(base, { messages: overrides });
}

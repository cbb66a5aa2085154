import { type ClassroomMessages, classroomMessages } from "../classroom/messages.ts";
import { type HintMessages, hintMessages } from "../coach/hint-messages.ts";
import { type CoachMessages, coachMessages } from "../coach/messages.ts";
import { type ReviewMessages, reviewMessages } from "../coach/review-messages.ts";
import { type BoardMessages, boardMessages } from "../engine/board-messages.ts";
import { type DealingMessages, dealingMessages } from "../engine/dealing-messages.ts";
import type { GameName } from "../engine/game.ts";
import type { GameText } from "../engine/game-text.ts";
import { type NameMessages, nameMessages } from "../engine/names.ts";
import { type RefusalMessages, refusalMessages } from "../engine/refusal-messages.ts";
import { bundledGames } from "../games/catalogue.ts";
import { type ListMessages, listMessages } from "../lists/messages.ts";
import { type MenuMessages, menuMessages } from "../menu/messages.ts";
import { type PracticeMessages, practiceMessages } from "../practice/messages.ts";
import { type ReportMessages, reportMessages } from "../report/messages.ts";
import { type SeriesMessages, seriesMessages } from "../series/messages.ts";
import { type SettingsMessages, settingsMessages } from "../settings/messages.ts";
import { type SharingMessages, sharingMessages } from "../sharing/messages.ts";
import { type StatisticsMessages, statisticsMessages } from "../statistics/messages.ts";
import { type WordMessages, wordMessages } from "../words/messages.ts";
import { sentences } from "../words/sentences.ts";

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

function onlyText({
  title,
  summary,
  rules,
  notes,
  allowance,
  consolation,
  prompt,
  hintHelp,
  sentences,
}: GameText): object {
  const text = { title, summary, rules, notes, allowance, consolation, prompt, hintHelp, sentences };
  return Object.fromEntries(Object.entries(text).filter(([, value]) => value !== undefined));
}

/** The sentences that are used unless others are given. */
export const englishMessages: Messages = {
  games: Object.fromEntries(bundledGames.map((game) => [game.name, onlyText(game)])) as Messages["games"],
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

/**
 * A whole catalogue: `base`, with some sentences replaced.
 * @example
 * const messages = withMessages({ series: { askAgain: "One more?" } });
 * messages.series.lost; // "You lost."
 */
export function withMessages(overrides: MessageOverrides | undefined, base: Messages = englishMessages): Messages {
  return sentences(base, { messages: overrides });
}

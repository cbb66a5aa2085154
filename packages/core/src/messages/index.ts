export type { ClassroomMessages } from "../classroom/messages.ts";
export type { HintMessages } from "../coach/hint-messages.ts";
export type { CoachMessages } from "../coach/messages.ts";
export type { ReviewMessages } from "../coach/review-messages.ts";
export type { BoardMessages } from "../engine/board-messages.ts";
export type { DealingMessages } from "../engine/dealing-messages.ts";
export type { GameText } from "../engine/game-text.ts";
export type { TitleParts } from "../engine/messages.ts";
export type { NameFault, NameMessages } from "../engine/names.ts";
export type { RefusalMessages } from "../engine/refusal-messages.ts";
export type { ListMessages } from "../lists/messages.ts";
export type { MenuMessages } from "../menu/messages.ts";
export type { PracticeMessages } from "../practice/messages.ts";
export type { ReportMessages } from "../report/messages.ts";
export type { SeriesMessages } from "../series/messages.ts";
export type { SettingsMessages } from "../settings/messages.ts";
export type { Invitation, SharingMessages } from "../sharing/messages.ts";
export type { StatisticsMessages } from "../statistics/messages.ts";
export type { WordMessages } from "../words/messages.ts";
export { countText, plural } from "../words/plural.ts";
export type { Labelled } from "../words/sentences.ts";
export {
  englishMessages,
  type MessageOptions,
  type MessageOverrides,
  type Messages,
  withMessages,
} from "./catalogue.ts";

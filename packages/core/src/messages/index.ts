export { countText, plural } from "../words/plural.ts";
export type { BoardMessages } from "./board.ts";
export {
  englishMessages,
  type MessageOptions,
  type MessageOverrides,
  type Messages,
  withMessages,
} from "./catalogue.ts";
export type { ClassroomMessages } from "./classroom.ts";
export type { CoachMessages } from "./coach.ts";
export type { DealingMessages } from "./dealing.ts";
export type { GameText } from "./games.ts";
export type { HintMessages } from "./hints.ts";
export type { ListMessages } from "./lists.ts";
export type { Labelled, MenuMessages } from "./menu.ts";
export type { NameFault, NameMessages } from "./names.ts";
export type { RefusalMessages } from "./refusals.ts";
export type { PracticeMessages, ReportMessages } from "./report.ts";
export type { ReviewMessages } from "./review.ts";
export type { SeriesMessages, TitleParts } from "./series.ts";
export type { SettingsMessages } from "./settings.ts";
export type { Invitation, SharingMessages } from "./sharing.ts";
export type { StatisticsMessages } from "./statistics.ts";
export type { WordMessages } from "./words.ts";

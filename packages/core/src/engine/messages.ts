import { type WordMessages, wordMessages } from "../words/messages.ts";
import { printable } from "../words/printable.ts";
import { type OtherSections, sentences, type Unchecked } from "../words/sentences.ts";
import { type BoardMessages, boardMessages } from "./board-messages.ts";
import { type DealingMessages, dealingMessages } from "./dealing-messages.ts";
import type { GameText } from "./game-text.ts";
import { type NameMessages, nameMessages } from "./names.ts";
import { type RefusalMessages, refusalMessages } from "./refusal-messages.ts";

/** What sets a game apart from others of its kind, for its heading. */
export interface TitleParts {
  readonly title: string;
  readonly evil: boolean;
  readonly fair: boolean;
  readonly hard: boolean;
  /** The date of a daily puzzle. */
  readonly daily: string | undefined;
}

/** The sections of the catalogue that games use. */
export interface GameSections {
  /** Replacements for the text in a game's definition, by the game's name. */
  readonly games: Readonly<Record<string, Partial<GameText>>>;
  readonly refusals: RefusalMessages;
  readonly words: WordMessages;
  readonly names: NameMessages;
  readonly dealing: DealingMessages;
  readonly board: BoardMessages;
  /** Of a series' sentences, only a game's heading is needed outside a series. */
  readonly series: { title(parts: TitleParts): string; readonly [other: string]: Unchecked };
}

/** The sentences that a game's definition is given. */
export type GameMessages = GameSections & OtherSections<GameSections>;

export const gameSections: GameSections = {
  games: {},
  refusals: refusalMessages,
  words: wordMessages,
  names: nameMessages,
  dealing: dealingMessages,
  board: boardMessages,
  series: {
    title: ({ title, evil, fair, hard, daily }) =>
      `${daily ? "Daily " : ""}${evil ? "Evil " : ""}${fair && !daily ? "Fair " : ""}${title}` +
      `${hard ? ", hard mode" : ""}${daily ? `, ${daily}` : ""}`,
  },
};

/** A daily puzzle from a list is told from the usual one by the list's name. */
export function titleWithList(title: string, dailyList: string | undefined): string {
  return dailyList ? `${title} (${printable(dailyList, 40)})` : title;
}

/** A game's own text, with any of it that the messages replace. */
export function textOf(game: GameText & { readonly name: string }, messages: GameSections): GameText {
  return sentences(game, { messages: messages.games[game.name] }, `messages.games.${game.name}`);
}

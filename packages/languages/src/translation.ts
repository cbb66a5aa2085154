import type { GameText, Messages } from "@wordgames/core/messages";

type Having<Field extends keyof GameText> = GameText & Required<Pick<GameText, Field>>;

/** Core's whole catalogue, with every sentence required that core would otherwise fill in from English. */
export interface Translation extends Messages {
  /** The text of each game, with each optional field that it has in English. */
  readonly games: {
    readonly hangman: Having<"allowance" | "notes">;
    readonly guess: Having<"allowance" | "notes">;
    readonly learndle: Having<"consolation" | "notes">;
    readonly tiles: Having<"notes">;
    readonly spell: Having<"notes">;
  };
  /** The board, with a name for each sign that shows from the start. */
  readonly board: Messages["board"] & { readonly separators: Readonly<Record<" " | "-" | "'" | "·", string>> };
}

// A translation is written in these four parts.
export type RulesPart = Pick<Translation, "games" | "refusals" | "words" | "lists" | "names" | "board"> & {
  /** Later games are optional in the types, for older translations' sake. translation.test.ts requires them of ours. */
  readonly games: Readonly<Record<string, GameText>>;
};
export type FlowPart = Pick<Translation, "series" | "dealing" | "sharing" | "classroom">;
export type CoachingPart = Pick<Translation, "hints" | "review" | "coach">;
export type MenusPart = Pick<Translation, "menu" | "settings" | "statistics" | "practice" | "report">;

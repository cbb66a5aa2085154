// The words of a game, whether it has one or a grid of them.
import type { GameSetup, WordOutcome } from "@wordgames/core";
import type { GameSummary } from "@wordgames/core/statistics";
import { bundledGame } from "./games.ts";

type Result = Pick<GameSummary, "secret" | "status" | "words" | "misspellings">;

/** In lower case. An evil game has none. */
export const wordsDealt = ({ secret, secrets }: Pick<GameSetup, "secret" | "secrets">): readonly string[] =>
  secrets ?? (secret === undefined ? [] : [secret]);

/** How the player did on each word of a game that is over. */
export const outcomesOf = ({ secret, status, words, misspellings }: Result): readonly WordOutcome[] =>
  words ?? [{ word: secret, found: status === "won", misspellings }];

/** In lower case. */
export const wordsPlayed = (result: Result): string[] => outcomesOf(result).map(({ word }) => word);

/** The most words in one of a game's grids. Undefined for a game that asks a list word by word. */
export const gridSizeOf = (game: string): number | undefined => bundledGame(game)?.wholeList;

/** Whether finding a word in this game takes it further in practice. */
export const provesSpelling = (game: string): boolean => bundledGame(game)?.provesSpelling ?? true;

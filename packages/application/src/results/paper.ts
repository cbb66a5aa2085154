// A paper is one pupil's work on one list: a result code, or the saved games that stand for one.
import type { GameRecord } from "@wordgames/core";
import { classReport } from "@wordgames/core/report";
import { type GameSummary, summarize } from "@wordgames/core/statistics";
import { wordsPlayed } from "../game-words.ts";

/** What is known of a paper without replaying its games. */
export interface Cover {
  /** The id of its first game. The same pupil's later code for the list begins with the same game. */
  readonly run: string;
  /** As the pupil typed it. */
  readonly name: string;
  readonly game: string;
  /** Version 1 of a result code does not tell. */
  readonly handOut?: string;
  /** How many words its list has, where that is known. */
  readonly size?: number;
  readonly listName?: string;
  readonly startedAt: number;
  readonly day: string;
  /** The different words that were played, in lower case and in order of the alphabet. */
  readonly words: readonly string[];
  /** How many of them were right at the first meeting, if that has been worked out. */
  readonly right?: number;
}

export interface Paper extends Cover {
  /** For games that were played from a word file: its name and a digest of its words. */
  readonly file?: string;
  games(): readonly GameSummary[];
}

/** `games` is in order of play, and not empty. */
export function coverOf(games: readonly GameSummary[]): Cover {
  const { id, player, game, handOut, startedAt, day } = games[0] as GameSummary;
  const words = new Set(games.flatMap(wordsPlayed));
  const listName = games.findLast(({ list }) => list !== undefined)?.list;
  return {
    run: id,
    name: player,
    game,
    handOut,
    size: games.at(-1)?.handOutSize,
    listName,
    startedAt,
    day,
    words: [...words].sort(),
  };
}

/** For the records of a result code, which are all of games that are over. */
export const summariesOf = (records: readonly GameRecord<string>[]): GameSummary[] =>
  records.map((record) => summarize(record) as GameSummary);

/** A pupil's mark for a list. */
export interface Mark {
  /** The words that were right at the first meeting. */
  readonly right: number;
  readonly played: number;
}

/** For one pupil's games, whatever names they have. */
export function markIn(games: readonly GameSummary[]): Mark {
  const own = games.map((game) => ({ ...game, player: "" }));
  const [pupil] = classReport(own, { firstMeeting: true }).players;
  return { right: pupil?.counts.right ?? 0, played: pupil?.first.size ?? 0 };
}

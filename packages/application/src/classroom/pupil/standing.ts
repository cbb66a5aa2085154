// How far a pupil has got with a list. It follows from the finished games alone, so it is the same wherever they go.
import { classReport, type WordResult } from "@wordgames/core/report";
import type { GameSummary } from "@wordgames/core/statistics";
import { languageFor } from "@wordgames/core/words";
import type { App } from "../../app.ts";
import { provesSpelling, wordsPlayed } from "../../game-words.ts";
import { practiceAmong } from "../../practice.ts";
import type { PupilList } from "./pupil.ts";

/** Its words are in lower case. */
export interface PupilStanding {
  /** How many words were right in the test, first time and with no help. */
  readonly mark: number;
  /** The words that the test has yet to ask. */
  readonly untested: readonly string[];
  /** The words that a round of practice would deal today. A game that could never take a word further has none. */
  readonly due: readonly string[];
  /** A sentence on when the next word comes back, if none is due and some are waiting. */
  readonly nextDue?: string;
}

/** The result of each word that the test has asked, as the teacher's report has it. */
export function marksOf(list: PupilList, games: readonly GameSummary[]): ReadonlyMap<string, WordResult> {
  const isOfTest = (game: GameSummary): boolean =>
    !game.practice && wordsPlayed(game).every((word) => list.entries.has(word));
  const [pupil] = classReport(games.filter(isOfTest)).players;
  return pupil?.first ?? new Map();
}

export const countRight = (marks: ReadonlyMap<string, WordResult>): number =>
  [...marks.values()].filter((result) => result === "right").length;

export function standingOf(app: App, list: PupilList, games: readonly GameSummary[]): PupilStanding {
  const { game, lang } = list.assignment;
  const marks = marksOf(list, games);
  const telling = provesSpelling(game) ? games : [];
  const { words, next, summary } = practiceAmong(app, telling, { list: { words: [...list.entries.values()], lang } });
  return {
    mark: countRight(marks),
    untested: [...list.entries.keys()].filter((word) => !marks.has(word)),
    due: words.map(({ word }) => languageFor(lang).lower(word)),
    nextDue: words.length === 0 && next ? `${summary}.` : undefined,
  };
}

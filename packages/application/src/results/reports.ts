// The three reports on a year: one list, the term, and one pupil.
import { type PracticeCard, practiceCards } from "@wordgames/core/practice";
import { type ClassReport, classReport, type PupilMarks, type ReportOptions } from "@wordgames/core/report";
import type { GameSummary } from "@wordgames/core/statistics";
import { outcomesOf, provesSpelling } from "../game-words.ts";
import { groupBy } from "../group-by.ts";
import { type Mark, markIn, type Paper } from "./paper.ts";
import type { Run } from "./pupils.ts";
import type { Year, YearList } from "./year.ts";

/** For the lists that a pupil has handed in. A word that she did not get to is not right, as on a learning platform. */
export interface Total {
  readonly right: number;
  readonly words: number;
}

export interface TermReport {
  readonly lists: readonly (Pick<YearList, "id" | "title" | "day"> & { readonly words: number })[];
  readonly players: readonly {
    readonly player: string;
    /** One for each list, or undefined if nothing was handed in. */
    readonly marks: readonly (Mark | undefined)[];
    readonly total: Total;
  }[];
}

export interface PupilPage {
  readonly pupil: string;
  readonly lists: readonly (TermReport["lists"][number] & { readonly mark?: Mark })[];
  readonly total: Total;
  /** The words that were not right the last time, with what she then typed. */
  readonly stillMissed: readonly { readonly word: string; readonly typed: readonly string[] }[];
  /** The words that were once missed, and right the last time. */
  readonly rightSince: readonly string[];
}

const MOST_HARD_WORDS = 15;

/** The games of some runs, under the names of their pupils. */
export function gamesOf(runs: readonly Run[]): GameSummary[] {
  return runs.flatMap(({ papers, pupil }) =>
    papers.flatMap((paper) => paper.games().map((game) => ({ ...game, player: pupil }))),
  );
}

/** Pupils by words. It goes by first meetings, unless the options say otherwise. */
export function listReport({ runs, title }: YearList, options: ReportOptions): ClassReport<PupilMarks> {
  const report = classReport(gamesOf(runs), { firstMeeting: true, ...options });
  return { ...report, lists: [title] };
}

/** For the runs of one pupil through one list. */
export function markOf(runs: readonly Run[]): Mark {
  const papers = runs.flatMap((run) => run.papers);
  const { run, right, words } = papers[0] as Paper;
  // A year's games take seconds to replay, and a later code that only adds practice has the same mark on its cover.
  const agrees = (other: Paper): boolean =>
    other.run === run && other.right === right && other.words.join() === words.join();
  if (right !== undefined && papers.slice(1).every(agrees)) return { right, played: words.length };
  return markIn(gamesOf(runs));
}

export function termReport({ lists, pupils }: Pick<Year, "lists" | "pupils">): TermReport {
  const byPupil = lists.map(({ runs }) => groupBy(runs, ({ pupil }) => pupil));
  return {
    lists: lists.map(({ id, title, day, size }) => ({ id, title, day, words: size })),
    players: pupils.map((player) => {
      const marks = byPupil.map((runsOf) => {
        const runs = runsOf.get(player);
        return runs && markOf(runs);
      });
      const right = marks.reduce((sum, mark) => sum + (mark?.right ?? 0), 0);
      const words = lists.reduce((sum, { size }, at) => sum + (marks[at] ? size : 0), 0);
      return { player, marks, total: { right, words } };
    }),
  };
}

/** A game that proves no spelling never moves a card on, so a word that only such a game lost is let go once it is found. */
function isFoundSince({ word, result, game: lost }: PracticeCard, games: readonly GameSummary[]): boolean {
  if (result === "right" || provesSpelling(lost.game)) return false;
  const later = games.filter(({ startedAt }) => startedAt > lost.startedAt);
  return later.some((game) =>
    outcomesOf(game).some((each) => each.word === word && each.found && !(each.assisted ?? game.assisted)),
  );
}

function typedFor({ word, game }: PracticeCard): readonly string[] {
  return outcomesOf(game).find((each) => each.word === word)?.misspellings ?? [];
}

export function pupilPage({ lists }: Year, pupil: string, today: string): PupilPage {
  const term = termReport({ lists, pupils: [pupil] });
  const { marks, total } = term.players[0] as TermReport["players"][number];
  const games = gamesOf(lists.flatMap(({ runs }) => runs.filter((run) => run.pupil === pupil)));
  const cards = practiceCards(games, { today }).filter((card) => !isFoundSince(card, games));
  // A card does not change when its word is right before it is due, but a missed word is due at once.
  const missed = cards.filter(({ result }) => result !== "right");
  return {
    pupil,
    lists: term.lists.map((list, at) => ({ ...list, mark: marks[at] })),
    total,
    stillMissed: missed.map((card) => ({ word: card.written ?? card.word, typed: typedFor(card) })),
    rightSince: cards.filter((card) => !missed.includes(card)).map(({ word, written = word }) => written),
  };
}

/** The words that the class found hardest at the first meeting in some lists, hardest first, as they were written. */
export function hardestWords(lists: readonly YearList[], today: string): string[] {
  const { words } = classReport(gamesOf(lists.flatMap(({ runs }) => runs)), { firstMeeting: true, today });
  const hard = words.filter(({ counts }) => counts.missed + counts.helped > 0);
  // Of one short list, the hardest half at most: all of it again would be the same list.
  return hard.slice(0, Math.min(MOST_HARD_WORDS, Math.ceil(words.length / 2))).map(({ written }) => written);
}

export function percentOf({ right, words }: Total): number | undefined {
  return words === 0 ? undefined : Math.round((100 * right) / words);
}

export const isUnfinished = (mark: Mark | undefined, { words }: { readonly words: number }): boolean =>
  mark !== undefined && mark.played < words;

/** A mark in a narrow column. A star says that some of the list's words were not played. */
export function markText(mark: Mark | undefined, list: { readonly words: number }): string {
  return mark === undefined ? "·" : `${mark.right}${isUnfinished(mark, list) ? "*" : ""}`;
}

// Which round of a list a pupil plays next: first the test, which asks each word once, and then practice.
import type { GameRecord } from "@wordgames/core";
import { MAX_SPELLING_LIST } from "@wordgames/core/classroom";
import { gridSizeOf, wordsDealt } from "../../game-words.ts";
import { hashOf } from "../../hash.ts";
import type { PupilList } from "./pupil.ts";
import type { PupilStanding } from "./standing.ts";

/**
 * Why a round is wanted. A pupil who comes back sees the game that was left on the screen, one who goes on is dealt the
 * next, and one who asks for more gets the whole list if nothing is due.
 */
export type Wish = "come-back" | "go-on" | "more";

export interface RoundPlan {
  readonly kind: "test" | "rest-of-test" | "practice";
  /** In lower case, and no more than a series deals in one pass. In a game of grids, a round is one grid. */
  readonly words: readonly string[];
  /** The round's first game, if that is dealt already. */
  readonly resume?: GameRecord<string>;
  /** How many words of the test came before these. */
  readonly wordsBefore: number;
}

interface Situation {
  readonly list: PupilList;
  readonly standing: PupilStanding;
  readonly latest: GameRecord<string> | undefined;
  readonly today: string;
  /** Picks the words of a list that is too long for one round. */
  readonly seed: string;
}

/** How many words go into the next grid, so that the fewest grids take them all, and are of even size. */
const evenShare = (words: number, gridSize: number): number => Math.ceil(words / Math.ceil(words / gridSize));

function roundOf(words: readonly string[], { list, seed }: Situation, resume?: GameRecord<string>): string[] {
  const shuffled = words.map((word) => [hashOf(word + seed), word] as const).sort(([a], [b]) => (a < b ? -1 : 1));
  const dealt = resume ? wordsDealt(resume.game.setup) : [];
  const gridSize = gridSizeOf(list.assignment.game);
  const size = gridSize === undefined ? MAX_SPELLING_LIST : dealt.length || evenShare(words.length, gridSize);
  return [...new Set([...dealt, ...shuffled.map(([, word]) => word)])].slice(0, size);
}

function planTest(situation: Situation, resume?: GameRecord<string>): RoundPlan {
  const { untested } = situation.standing;
  const tested = situation.list.entries.size - untested.length;
  const wordsBefore = resume?.result ? tested - wordsDealt(resume.game.setup).length : tested;
  // A finished grid is a round of its own, while a finished word leads on to the rest.
  const isGrid = resume?.game.setup.secrets !== undefined;
  return {
    kind: (isGrid ? wordsBefore : tested) > 0 && untested.length > 0 ? "rest-of-test" : "test",
    words: roundOf(untested, situation, resume),
    resume,
    wordsBefore,
  };
}

function planPractice(words: readonly string[], situation: Situation, resume?: GameRecord<string>): RoundPlan {
  return { kind: "practice", words: roundOf(words, situation, resume), resume, wordsBefore: 0 };
}

/** The round of the latest game, unless time or the games of another computer have overtaken it. */
function planResumed(situation: Situation, latest: GameRecord<string>): RoundPlan | undefined {
  const { untested, due } = situation.standing;
  const [words, isOfToday] = [wordsDealt(latest.game.setup), latest.day === situation.today];
  const areAmong = (some: readonly string[]): boolean => words.every((word) => some.includes(word));
  if (words.length === 0 || !words.every((word) => situation.list.entries.has(word))) return undefined;
  if (!latest.practice) {
    const isCurrent = latest.result ? isOfToday || untested.length > 0 : areAmong(untested);
    return isCurrent ? planTest(situation, latest) : undefined;
  }
  if (untested.length > 0) return undefined;
  if (isOfToday) return planPractice(latest.spelling?.left ?? [], situation, latest);
  // A grid is long work, so one that is begun waits even if its words are not due.
  const isGridBegun = words.length > 1 && latest.game.moves.length > 0;
  return !latest.result && (isGridBegun || areAmong(due)) ? planPractice(due, situation, latest) : undefined;
}

/** Undefined if the test is over and nothing is due. */
export function planRound(situation: Situation, wish: Wish): RoundPlan | undefined {
  const { list, standing, latest } = situation;
  const { evil, fair, words } = list.assignment;
  const resume = latest?.result && wish !== "come-back" ? undefined : latest;
  // Such games tick off no word, so their test has no end. With no word that suits, the series says why.
  if (evil || fair || list.entries.size === 0)
    return { kind: "test", words: words.map(({ word }) => word), resume, wordsBefore: 0 };
  const resumed = resume && planResumed(situation, resume);
  if (resumed) return resumed;
  if (standing.untested.length > 0) return planTest(situation);
  if (standing.due.length > 0) return planPractice(standing.due, situation);
  return wish === "more" ? planPractice([...list.entries.keys()], situation) : undefined;
}

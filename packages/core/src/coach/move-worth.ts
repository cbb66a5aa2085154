import { fairWinCounter } from "../solver/bank/fair-play.ts";
import { type Family, halvings, sumOverWords, worstFamily } from "../solver/feedback.ts";
import type { Position } from "../solver/position.ts";

/**
 * What a move is judged by: the words for which it is right; how far it narrows the words on average; how far at
 * worst, in an evil game; or, in a fair one, the words that can still be found in time.
 */
export type SkillMeasure = "chance-right" | "narrowing" | "worst-case" | "within-reach";

/** A move's value on one board: `worth` is its score, from 0 up, and `figure` a count of words to show the player. */
export interface Appraisal {
  readonly worth: number;
  readonly figure: number;
}

export function measureAt(position: Position): SkillMeasure {
  if (fairWinCounter(position)) return "within-reach";
  if (position.view.evil) return "worst-case";
  return position.playsLetters || position.left <= 1 ? "chance-right" : "narrowing";
}

/** Whether a measure's figure counts the words left, so that less is better. */
export function countsWordsLeft(measure: SkillMeasure): boolean {
  return measure === "narrowing" || measure === "worst-case";
}

/** Values a move using only what was known before it. At least one word must fit. */
export function appraise(position: Position, guess: string, measure: SkillMeasure): Appraisal {
  const families = position.families(guess);
  const count = position.fitting.length;
  if (measure === "worst-case") {
    const kept = worstFamily(families);
    const figure = kept.words.length;
    return { worth: position.playsLetters ? count - (kept.hit ? 0 : figure) : halvings(kept, count), figure };
  }
  if (measure === "narrowing") {
    const left = sumOverWords(families, ({ hit, words }) => (hit ? 0 : words.length)) / count;
    return {
      worth: sumOverWords(families, (family) => halvings(family, count)),
      figure: Math.max(1, Math.round(left)),
    };
  }
  const worth = fairWinCounter(position)?.(guess) ?? sumOverWords(families, ({ hit }) => Number(hit));
  return { worth, figure: worth };
}

/** The percentage of the fitting words that would have given worse feedback, with ties counting half. */
export function luckOf(position: Position, guess: string): number | null {
  const families = position.families(guess);
  const { key } = position.feedbackAt(position.turn);
  const actual = families.find((family) => family.key === key);
  if (position.view.evil || actual === undefined || families.length === 1) return null;
  const worse = ({ hit, words }: Family<string>): number =>
    (Math.sign(Number(actual.hit) - Number(hit) || words.length - actual.words.length) + 1) / 2;
  return Math.round((100 * sumOverWords(families, worse)) / position.fitting.length);
}

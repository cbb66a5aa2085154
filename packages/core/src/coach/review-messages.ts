import { countText, plural } from "../words/plural.ts";
import type { SkillMeasure } from "./move-worth.ts";

/** The coach's review of a finished game. */
export interface ReviewMessages {
  readonly title: string;
  readonly headings: Readonly<Record<"move" | "before" | "after" | "coach" | "skill" | "luck", string>>;
  noMoves(fitting: number, source: WordSource): string;
  counts(source: WordSource): string;
  readonly outsideList: string;
  wordsLeft(words: readonly string[], count: number): string;
  readonly winningMove: string;
  readonly goodMove: string;
  /** For a move that missed when only this word was left. */
  wouldHaveWon?(word: string): string;
  /** For a move that was made after the word's clue had been shown. */
  readonly clueKnown?: string;
  /** Why the coach's move was better, with the figure of each move. There is one for each measure of skill. */
  readonly better: Readonly<Record<SkillMeasure, (coach: string, its: number, yours: number, of: number) => string>>;
  /** For a move whose figure is as good as the coach's, though it is worth less. */
  slightlyBetter(coach: string): string;
  averages(skill: number, luck: number | undefined): string;
  weakest(guess: string, coach: string): string;
  readonly skillMeans: Readonly<Record<SkillMeasure, string>>;
  readonly luckMeans: string;
  readonly noLuck: string;
}

const SKILL = "Skill rates a move against the coach's (100) by";

export const reviewMessages: Required<ReviewMessages> = {
  title: "Review",
  headings: { move: "Move", before: "Before", after: "After", coach: "Coach", skill: "Skill", luck: "Luck" },
  noMoves: (fitting, source) => `There are no moves to review. ${plural(fitting, "word")} of the ${source} fitted.`,
  counts: (source) => `Before and After count the words of the ${source} that fitted.`,
  outsideList: "The word is not in the list, so the coach has added it.",
  wordsLeft: (words, count) => (words.length > 0 ? `Left: ${words.join(", ")}.` : `${plural(count, "word")} left.`),
  winningMove: "That won the game.",
  goodMove: "As good as the coach's move.",
  wouldHaveWon: (word) => `"${word}" was the only word left, and would have won.`,
  clueKnown: "You knew the clue.",
  better: {
    "chance-right": (coach, its, yours, of) =>
      `"${coach}" was likelier: right for ${countText(its)} of the ${plural(of, "word")}, and yours for ${yours === 0 ? "none" : countText(yours)}.`,
    narrowing: (coach, its, yours) =>
      `"${coach}" tells you more: it leaves about ${plural(its, "word")} on average, and yours ${countText(yours)}.`,
    "worst-case": (coach, its, yours) =>
      `"${coach}" corners the game: it can keep only ${plural(its, "word")}, against ${countText(yours)} after yours.`,
    "within-reach": (coach, its, yours, of) =>
      `After "${coach}", ${its} of the ${plural(of, "word")} could still be found in time, and after yours ${yours}.`,
  },
  slightlyBetter: (coach) => `"${coach}" gives a slightly better chance of finishing sooner.`,
  averages: (skill, luck) => `On average your skill was ${skill}${luck === undefined ? "" : ` and your luck ${luck}`}.`,
  weakest: (guess, coach) => `Your weakest move was "${guess}", where the coach would have played "${coach}".`,
  skillMeans: {
    "chance-right": `${SKILL} how likely it was to be right.`,
    narrowing: `${SKILL} how far it was likely to narrow the words, or to win.`,
    "worst-case": `${SKILL} how many words it was sure to rule out.`,
    "within-reach": `${SKILL} how many of the words it kept within reach.`,
  },
  luckMeans: "Luck ranks what the move showed against what it might have shown: 50 is average.",
  noLuck: "There is no luck in an evil game: it always keeps the most words it can.",
};

/** Which words a review counts. */
export type WordSource = "list" | "bank" | "dictionary";

import { plural } from "../words/plural.ts";

/** The words that a player has yet to master. */
export interface PracticeMessages {
  due(count: number): string;
  nextDue(day: string, isTomorrow: boolean): string;
  readonly nothingToPractise: string;
}

export const practiceMessages: PracticeMessages = {
  due: (count) => `${plural(count, "word is", "words are")} due`,
  nextDue: (day, isTomorrow) => `Nothing is due. The next word comes back ${isTomorrow ? "tomorrow" : `on ${day}`}`,
  nothingToPractise: "Nothing is due. Words that you miss come back here",
};

import type { FeedbackFunction, FeedbackKind } from "../../engine/feedback.ts";
import type { Language } from "../../words/language.ts";
import { evenSample } from "../even-sample.ts";
import { familiesOf, feedbackOf, halvings, sumOverWords } from "../feedback.ts";

export interface Trial {
  readonly feedback: FeedbackKind | FeedbackFunction;
  readonly language: Language;
  /** The words that still fit: at least one. */
  readonly words: readonly string[];
  /** Further words that may be guessed. */
  readonly guesses: readonly string[];
  readonly left: number;
}

/** A game's own feedback function may be slow, so only this many guesses of each kind are tried, on as many words. */
const SAMPLE = 150;

/** For feedback with no fast path: tries guesses, and takes the one that narrows the words most on average. */
export function chooseByTrial({ feedback, language, words, guesses, left }: Trial): string {
  if (words.length <= 2 || left <= 1) return words[0] as string;
  const secrets = evenSample(words, SAMPLE).map(language.split);
  let best = { guess: words[0] as string, worth: 0 };
  for (const guess of [...evenSample(words, SAMPLE), ...evenSample(guesses, SAMPLE)]) {
    const letters = language.split(guess);
    const families = familiesOf(secrets, (secret) => feedbackOf(feedback, letters, secret, language));
    const worth = sumOverWords(families, (family) => halvings(family, secrets.length));
    if (worth > best.worth) best = { guess, worth };
  }
  return best.guess;
}

import { type Language, type Letters, reveals } from "../words/language.ts";

/** What a whole word's guess shows: the letters in place, as in Learndle, or also those elsewhere, as in Tiles. */
export type GridFeedback = "in-place" | "right-or-elsewhere";

/** The kinds of feedback that the coach has a fast search for. A letter shows its `occurrences`, as in Hangman. */
export type FeedbackKind = "occurrences" | GridFeedback;

/** Feedback of your own: what a word would show if `secret` were the word, as the view's `clues` has it. */
export type FeedbackFunction = (guess: string, secret: string) => string;

export function isGridFeedback(feedback: FeedbackKind | FeedbackFunction | undefined): feedback is GridFeedback {
  return feedback === "in-place" || feedback === "right-or-elsewhere";
}

/** The secret's letter wherever the guess has it right, and null elsewhere. */
export function matchPositions(guess: Letters, secret: Letters, language: Language): (string | null)[] {
  return secret.map((actual, at) => (reveals(guess[at] as string, actual, language) ? actual : null));
}

/** `G` for each right letter, `Y` for one that is elsewhere, `-` for the rest. A letter of the secret counts once. */
export function markTiles(guess: Letters, secret: Letters, language: Language): string {
  // As `reveals` has it, but with each letter looked up once: the coach marks every word of a list.
  const unmatched: (readonly string[])[] = [];
  const keys = guess.map((letter, at) => {
    const key = language.keyOf(letter);
    const revealing = language.keysFor(secret[at] as string);
    if (revealing.includes(key)) return undefined;
    unmatched.push(revealing);
    return key;
  });
  let marks = "";
  for (const key of keys) {
    const elsewhere = key === undefined ? -1 : unmatched.findIndex((revealing) => revealing.includes(key));
    if (elsewhere >= 0) unmatched.splice(elsewhere, 1);
    marks += key === undefined ? "G" : elsewhere >= 0 ? "Y" : "-";
  }
  return marks;
}

/** What the view's `clues` gets for a whole word's guess. */
export function showFeedback(
  feedback: GridFeedback | FeedbackFunction,
  guess: Letters,
  secret: Letters,
  language: Language,
): string {
  if (typeof feedback === "function") {
    const shown: unknown = feedback(guess.join(""), secret.join(""));
    if (shown === undefined || shown instanceof Promise) throw new TypeError("A game's feedback must return a string.");
    return String(shown);
  }
  if (feedback === "right-or-elsewhere") return markTiles(guess, secret, language);
  return matchPositions(guess, secret, language)
    .map((letter) => letter ?? "_")
    .join("");
}

/** How many attempts a word allows when only the letters in place are shown. A fair bank is built for this many. */
export function inPlaceAttempts(length: number): number {
  return length - 1;
}

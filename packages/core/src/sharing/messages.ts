import { plural } from "../words/plural.ts";

/** What a friend needs to play the same game. */
export interface Invitation {
  /** The game's name. */
  readonly game: string;
  /** The puzzle code. */
  readonly code: string;
  /** A longer code that also holds the sender's result, and the date of a daily puzzle. A series always gives it. */
  readonly codeWithResult?: string;
  /** The code of an evil game deals the word that it ended on, as an ordinary game. */
  readonly evil: boolean;
  /** False for a game of the caller's own. */
  readonly bundled: boolean;
}

/** A result to share. */
export interface SharingMessages {
  readonly title: string;
  heading(title: string, verdicts: readonly string[]): string;
  gaveUp(guesses: number): string;
  wonIn(guesses: number): string;
  withWrongGuesses(won: boolean, wrong: number): string;
  wordsFound?(found: number, words: number): string;
  score(score: number): string;
  readonly assisted: string;
  /** The meaning of the plain marks, in ASCII. */
  legend(hasElsewhere: boolean): string;
  /** The same, where each mark is a word. */
  readonly legendOfWords?: string;
  /** The last lines of a series' result. A front end puts its own link or command here. */
  invitation(invitation: Invitation): string[];
  readonly notACode: string;
  codeOfOtherGame(title: string): string;
  /** The name is undefined if the code does not hold it. */
  codeOfUnknownGame?(name: string | undefined): string;
}

export const sharingMessages: SharingMessages = {
  title: "Share your result",
  heading: (title, verdicts) => `${title}: ${verdicts.join(", ")}`,
  gaveUp: (guesses) => `gave up after ${plural(guesses, "guess", "guesses")}`,
  wonIn: (guesses) => `won in ${plural(guesses, "guess", "guesses")}`,
  withWrongGuesses: (won, wrong) => `${won ? "won" : "lost"} with ${plural(wrong, "wrong guess", "wrong guesses")}`,
  wordsFound: (found, words) => `${found} of ${plural(words, "word")}`,
  score: (score) => `score ${score}`,
  assisted: "with help",
  legend: (hasElsewhere) => (hasElsewhere ? "(G right, Y wrong place, - not in word)" : "(G right, - wrong)"),
  legendOfWords: "(G found, Y found with help, - not found)",
  // The one command that core names: `Outcome.share` promises to end with it, and programs take the code from there.
  invitation: ({ game, code, evil, bundled }) => [
    evil ? "Play the same word, without the evil tricks:" : "Play the same game:",
    bundled ? `wordgames ${game} --puzzle ${code}` : code,
  ],
  notACode: "That is not a puzzle code. Check that you copied all of it.",
  codeOfOtherGame: (title) => `That code is for ${title}.`,
  codeOfUnknownGame: (name) =>
    `That code is for ${name ? `the game "${name}", which` : "a game that"} is not loaded here.`,
};

/** What every front end says around play. No sentence here names a flag, a command or a key. */
export const texts = {
  setup: { usual: "Usual", maxWrongGuesses: "Wrong guesses allowed", maxGuesses: "Guesses allowed" },
  notOutYet: (day: string): string => `The puzzle for ${day} is not out yet.`,
  noSuchGame: "That game is not saved here.",
  noGame: {
    finished: (player: string): string => `There is no finished game saved for "${player}".`,
    unfinished: (player: string): string => `There is no unfinished game saved for "${player}".`,
  },
  nothingToReview: (player: string): string => `There is no game of "${player}" that the coach can go through.`,
  foundAndMissed: (letter: string): string =>
    `"${letter}" is both in the word and among the wrong letters. Check them.`,
};

export type ApplicationTexts = typeof texts;

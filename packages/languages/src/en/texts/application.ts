/** What every front end says around play. No sentence here names a flag, a command or a key. */
export const texts = {
  setup: { usual: "Usual", maxWrongGuesses: "Wrong guesses allowed", maxGuesses: "Guesses allowed" },
  unknownGame: (name: string): string => `There is no game "${name}".`,
  badRules: (title: string): string => `${title} cannot be played with those rules.`,
  noWordsIn: (_lang: string): string => "There are no words in that language.",
  noTheme: (theme: string, _themes: readonly string[]): string => `There is no theme "${theme}".`,
  noLevel: (language: string, levels: readonly string[]): string =>
    `${language} has only the levels ${levels.join(" and ")}.`,
  noDaily: (title: string): string => `There is no daily puzzle of ${title} for that date.`,
  conflicts: {
    "finished-elsewhere": "This game has already been finished in another window. That result is the one that counts.",
    "newer-version": "This game is not being saved, because a newer version of wordgames has saved it already.",
  },
  /** Follows the sentence that games cannot be saved. */
  canStillPlay: "You can still play.",
  severalResults: (names: string): string =>
    `These names have more than one result, and each is taken as one pupil: ${names}.`,
  notOutYet: (day: string): string => `The puzzle for ${day} is not out yet.`,
  noSuchGame: "That game is not saved here.",
  noGame: {
    finished: (player: string): string => `There is no finished game saved for "${player}".`,
    unfinished: (player: string): string => `There is no unfinished game saved for "${player}".`,
  },
  nothingToReview: (player: string): string => `There is no game of "${player}" that the coach can go through.`,
  foundAndMissed: (letter: string): string =>
    `"${letter}" is both in the word and among the wrong letters. Check them.`,
  importing: {
    sameName: (name: string, path: string): string =>
      `There is no telling whether "${name}" in ${path} is the "${name}" who has other games here. They are taken as one player.`,
    namesake: (name: string, path: string, player: string): string =>
      `"${name}" in ${path} is kept apart as "${player}": another of that name has played the same puzzle differently.`,
    nameless: "Games that have no player's name are kept apart, by folder.",
    heldBy: (name: string, path: string, player: string): string =>
      `Games of "${name}" in ${path} are already here as "${player}", and stay that player's.`,
    repeats: (player: string, count: number): string =>
      `"${player}" had played ${count} of these daily puzzles already. A second go is kept, but not counted.`,
    unfinished: (count: number): string => `Left out: ${count} unfinished ${count === 1 ? "game" : "games"}.`,
    /** Follows the sentence that games cannot be saved. */
    tryAgain: "Import again once they can be: no game will count twice.",
  },
};

export type ApplicationTexts = typeof texts;

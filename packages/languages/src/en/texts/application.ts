import { games, number, words } from "../counts.ts";

/** What every front end says around play. No sentence here names a flag, a command or a key. */
export const playTexts = {
  /** The region whose way of writing dates is usual. */
  locale: "en-GB",
  yes: "Yes",
  no: "No",
  inLanguage: (title: string, language: string): string => `${title} (${language})`,
  next: (what: string): string => `Next: ${what}`,
  daily: {
    progress: (done: number, all: number): string => `${done} of ${all} done`,
    streak: (days: number): string => `${number(days)}-day streak`,
    done: "Done",
    leftOver: (title: string, day: string): string =>
      `You did not finish ${title} on ${day}. You can find it in the archive. It still counts for your streak.`,
    withOthers: (streak: string, days: string): string => `${streak} (with the other games, ${days})`,
    outsideStreak: "Puzzles from earlier days do not add to your streak.",
  },
  friend: { you: "You", friend: "Your friend" },
  match: {
    usualName: (side: number): string => `Player ${side}`,
    rules: "Take turns to choose a word. If the other player finds it, they get a point. If not, you do.",
    askFirst: (usual: string): string => `Who chooses the first word (${usual})`,
    askSecond: (usual: string): string => `Who guesses first (${usual})`,
    sameName: "The two players need different names.",
    sets: (setter: string, guesser: string): string => `${setter} types a secret word while ${guesser} looks away.`,
    guesses: (name: string): string => `${name} guesses.`,
    point: (name: string): string => `A point for ${name}.`,
    score: (one: string, points: number, other: string, others: number): string =>
      `Score: ${one} has ${points}, and ${other} has ${others}.`,
    wins: (name: string): string => `${name} wins the match.`,
    draw: "The match is a draw.",
  },
  grids: {
    checkWord: "Check word",
    checkAll: "Check all",
    revealLetter: "Reveal letter",
    revealWord: "Reveal word",
    found: "found",
  },
  noDictionary: "There is no dictionary for the language of this list.",
  unknownGame: (name: string): string => `There is no game "${name}".`,
  badRules: (title: string): string => `${title} cannot be played with those rules.`,
  noWordsIn: (_lang: string): string => "There are no words in that language.",
  noTheme: (theme: string, _themes: readonly string[]): string => `There is no theme "${theme}".`,
  noLevel: (language: string, levels: readonly string[]): string =>
    `${language} has only the levels ${levels.join(" and ")}.`,
  dailyNeedsList: (title: string): string =>
    `${title} has a daily puzzle only from a theme, or from a list of your own.`,
  noDaily: (title: string): string => `There is no daily puzzle of ${title} for that date.`,
  conflicts: {
    "finished-elsewhere": "This game was already finished in another window. That result counts.",
    "newer-version": "This game cannot be saved here, because a newer version of wordgames has saved it.",
  },
  /** Follows the sentence that games cannot be saved. */
  canStillPlay: "You can still play.",
  notOutYet: (day: string): string => `The puzzle for ${day} is not out yet.`,
  unanswered: "You did not answer, so nothing was changed.",
  noSuchGame: "That game is not saved here.",
  noGame: {
    finished: (player: string): string => `There is no finished game saved for "${player}".`,
    unfinished: (player: string): string => `There is no unfinished game saved for "${player}".`,
  },
  nothingToReview: (player: string): string => `"${player}" has no game for the coach to look at yet.`,
  foundAndMissed: (letter: string): string =>
    `"${letter}" cannot be in the word and a wrong letter too. Check what you typed.`,
};

/** For what lies outside a series of games. The element has none of that, and leaves these out. */
const otherTexts = {
  menu: {
    today: "Today",
    more: { label: "More", summary: "Practice, the archive, the coach, players, settings" },
    moreWithDue: (due: string): string => `${due}; the archive, players, settings`,
    archive: { label: "Archive", summary: "See earlier days, and play puzzles you missed" },
  },
  practice: {
    movedOn: (word: string, day: string, isTomorrow: boolean): string =>
      `Well done! You will see "${word}" again ${isTomorrow ? "tomorrow" : `on ${day}`}.`,
    notDue: (word: string, day: string, isTomorrow: boolean): string =>
      `You already got "${word}" right. You will see it again ${isTomorrow ? "tomorrow" : `on ${day}`}.`,
    mastered: (word: string): string => `You know "${word}" now, so you do not have to practise it any more.`,
    notFirstTry: (word: string): string => `Keep practising "${word}" until you get it with no extra tries.`,
    helped: (word: string): string => `Keep practising "${word}" until you get it with no help.`,
    missed: (word: string): string => `Keep practising "${word}".`,
    dueAgain: (word: string): string => `"${word}" is back on your practice list.`,
    allMovedOn: (list: string): string => `Done for today: ${list}`,
    allMastered: (list: string): string => `You know these now: ${list}`,
    allStillDue: (list: string): string => `Keep practising: ${list}`,
    more: (count: number, language: string): string => `${words(count)} in ${language}`,
  },
  players: {
    title: "Players",
    add: { label: "New player", summary: "Type a name" },
    askName: "Your name",
    askNewName: (player: string): string => `New name for "${player}"`,
    askInto: (player: string): string => `Merge "${player}" with which player`,
    played: (count: number): string => games(count),
    isPlaying: "playing now",
    none: "Nobody has played here yet.",
    actions: {
      choose: { label: "Choose", summary: "Play as this player from now on" },
      rename: { label: "Rename", summary: "Change the name and keep the games" },
      merge: { label: "Merge", summary: "Move all the games to another player" },
      export: { label: "Export", summary: "Save the games in a file, for another device" },
      delete: { label: "Delete", summary: "Remove the player and all of their games" },
    },
    askOwner: (name: string): string => `Someone played here without giving a name. Was it you, ${name}?`,
    ownerMeans: "If it was, those games and the streak become yours.",
    askMerge: (from: string, into: string): string => `Merge "${from}" into "${into}"?`,
    mergeMeans: (from: string, into: string): string =>
      `"${into}" gets every game, and "${from}" is removed. This cannot be undone.`,
    askDelete: (player: string): string => `Delete "${player}"?`,
    deleteMeans: (count: number): string =>
      `This removes ${games(count)} for ever. To keep a copy, choose Export first.`,
    renamed: (from: string, to: string): string => `"${from}" is now "${to}".`,
    merged: (from: string, into: string, count: number): string => `"${into}" now has ${games(count)} from "${from}".`,
    repeats: (count: number): string => `Daily puzzles that both played: ${count}. Only the first game of each counts.`,
    deleted: (player: string): string => `"${player}" is deleted.`,
    unknown: (name: string): string => `There is no player "${name}".`,
    taken: (name: string): string =>
      `There is already a player called "${name}". If it is the same person, choose Merge.`,
    samePlayer: "Those are the same player.",
  },
  setup: {
    usual: "Normal",
    maxWrongGuesses: "Wrong guesses allowed",
    maxGuesses: "Guesses allowed",
    daily: {
      label: "Puzzle",
      off: { label: "Any", summary: "A new one every time" },
      on: { label: "Daily", summary: "One a day from these words, the same for everyone" },
    },
    strict: {
      label: "Marking",
      off: { label: "Normal", summary: "Capitals do not matter, and a different word is a free try" },
      on: { label: "Strict", summary: "Every mistake counts, even a capital letter" },
    },
    dictation: {
      label: "Clues",
      off: { label: "Show the clue", summary: "See the clue, and hear the word if there is a voice" },
      on: { label: "Dictation", summary: "Only hear the word. With no voice, you see the clue" },
    },
    directions: {
      label: "Directions",
      normal: { label: "Normal", summary: "Across, down and diagonally" },
      easy: { label: "Easy", summary: "Only across and down" },
      hard: { label: "Hard", summary: "All eight directions, backwards too" },
    },
    cluesOnly: {
      label: "List",
      off: { label: "Words", summary: "See the words to look for" },
      on: { label: "Clues", summary: "See only the clue for each word" },
    },
    realWords: {
      label: "Guesses",
      off: { label: "Any letters", summary: "Any letters count as a guess" },
      on: { label: "Real words", summary: "A guess must be in the list or the dictionary" },
    },
  },
  importing: {
    sameName: (name: string, path: string): string =>
      `"${name}" in ${path} may not be the same "${name}" who plays here. Their games were put together.`,
    namesake: (name: string, path: string, player: string): string =>
      `"${name}" in ${path} is now called "${player}". Someone else with that name played the same puzzle differently.`,
    nameless: "Games with no player's name are listed under their file or folder.",
    heldBy: (name: string, path: string, player: string): string =>
      `The games of "${name}" in ${path} are already here. They belong to "${player}".`,
    repeats: (player: string, count: number): string =>
      `"${player}" had played ${count} of these daily puzzles already. Both games are kept, but only the first counts.`,
    askSame: (name: string, path: string, player: string): string =>
      `Is "${name}" in ${path} the same person as "${player}" here?`,
    bothPlayed: "They both played the same daily puzzle. If they are one person, only the first game counts.",
    onlyTheName: "They have no games in common. Say no to keep them as two players.",
    wasRenamed: "One of them once had the other's name.",
    askNameless: (count: number, path: string): string =>
      `${path} has ${games(count)} without a name. ${count === 1 ? "Is it" : "Are they"} yours?`,
    askYou: (name: string): string => `Are you "${name}"?`,
    youMeans: "If you are, that will be your name here too.",
    mayBe: (name: string, player: string): string =>
      `If "${name}" and "${player}" are one person, merge them under Players.`,
    unfinished: (count: number): string => `Left out: ${count} unfinished ${count === 1 ? "game" : "games"}.`,
    /** Follows the sentence that games cannot be saved. */
    tryAgain: "Import the file again when that is fixed. No game will count twice.",
  },
};

export type ApplicationPlayTexts = typeof playTexts;
export type ApplicationTexts = ApplicationPlayTexts & typeof otherTexts;

export const texts: ApplicationTexts = { ...playTexts, ...otherTexts };

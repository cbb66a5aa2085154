import type { Labelled } from "@wordgames/core/messages";
import { countingIn } from "../counting.ts";

/** The web app's own sentences. Those of the games, the menus and the coach are in the library's `Messages`. */
export interface WebTexts {
  readonly game: string;
  readonly back: string;
  readonly home: string;
  readonly close: string;
  readonly loading: string;
  readonly notSaving: string;
  readonly problem: {
    readonly title: string;
    readonly notLoaded: string;
    readonly reload: string;
    readonly noPage: string;
    readonly noLanguage: string;
  };
  readonly menu: {
    readonly games: string;
    readonly more: string;
    options(title: string): string;
    readonly play: string;
    readonly code: Labelled;
    readonly teacher: Labelled;
  };
  readonly setup: Readonly<Record<"usual" | "maxWrongGuesses" | "maxGuesses", string>>;
  readonly statistics: Readonly<Record<"daysPlayed" | "earlier" | "noGames" | "noSuchGame", string>>;
  readonly settings: Readonly<Record<"newPlayer" | "useName" | "privacy" | "licences", string>>;
  readonly transfer: {
    readonly title: string;
    readonly about: string;
    readonly export: string;
    readonly import: string;
    imported(player: string, added: number, alreadyThere: number): string;
    readonly noGames: string;
    unreadable(games: number): string;
    readonly problems: Readonly<Record<"newer" | "damaged" | "other", string>>;
  };
  readonly coach: {
    readonly howToMark: string;
    readonly howToSpell: string;
    guess(row: number): string;
    readonly add: string;
    removeRow(row: number): string;
    readonly pattern: string;
    readonly missed: string;
    readonly ask: string;
    readonly thinking: string;
    played(guess: string): string;
  };
  readonly play: {
    readonly keyboard: string;
    readonly enter: string;
    readonly erase: string;
    readonly solve: string;
    readonly wholeWord: string;
    readonly severalLetters: string;
    readonly bank: string;
    readonly wrongWords: string;
    readonly askGiveUp: string;
    readonly giveUpMeans: string;
    readonly playOn: string;
    readonly clueField: string;
    readonly begin: string;
    readonly check: string;
    readonly hear: string;
    readonly lookFirst: string;
    readonly ready: string;
    readonly typingHelp: string;
    notOutYet(day: string): string;
  };
  readonly result: {
    readonly playSame: string;
    readonly playEndedOn: string;
    readonly copied: string;
    readonly copyByHand: string;
    readonly playMore: string;
    readonly nextWord: string;
  };
}

const { number, plural } = countingIn("en");
const games = (count: number): string => plural(count, { one: "game", other: "games" });

export const englishTexts: WebTexts = {
  game: "Game",
  back: "Back",
  home: "All games",
  close: "Close",
  loading: "Loading…",
  notSaving:
    "This browser's storage is blocked or full. You can play on, but new games are lost when this page closes.",
  problem: {
    title: "That did not work",
    notLoaded: "This part could not be loaded. Check the connection, and try again.",
    reload: "Try again",
    noLanguage: "There are no words in that language.",
    noPage: "There is nothing at this address. If it came from a link, a part may be missing.",
  },
  menu: {
    games: "Play as often as you like",
    more: "More",
    options: (title) => `${title}: modes and words`,
    play: "Play",
    code: { label: "A friend's puzzle", summary: "Paste the code that they sent you" },
    teacher: { label: "Your own words", summary: "Make a game for a class from a list" },
  },
  setup: { usual: "Usual", maxWrongGuesses: "Wrong guesses allowed", maxGuesses: "Guesses allowed" },
  statistics: {
    daysPlayed: "Days played",
    earlier: "Earlier games",
    noGames: "Finish a game, and it will show here.",
    noSuchGame: "That game is not saved here.",
  },
  settings: {
    newPlayer: "A new player",
    useName: "Add",
    privacy: "There is no account and no tracking. Nothing leaves this device.",
    licences: "Licences",
  },
  transfer: {
    title: "Your games",
    about: "They are kept only in this browser. Export them to keep a copy, or to take them to another device.",
    export: "Export",
    import: "Import",
    imported: (player, added, alreadyThere) =>
      `${player}: ${games(added)} added, ${number(alreadyThere)} here already.`,
    noGames: "That file holds no finished games.",
    unreadable: (count) => `Left out, as damaged or of a newer version: ${games(count)}.`,
    problems: {
      newer: "That file is from a newer version of wordgames.",
      damaged: "That file is damaged or cut short. Export the games again.",
      other: "That is not a file of exported games.",
    },
  },
  coach: {
    howToMark: "Add each guess, and press its tiles until they match your puzzle.",
    howToSpell: "Type the word so far, with _ for each hidden letter.",
    guess: (row) => `Guess ${row}`,
    add: "Add",
    removeRow: (row) => `Remove row ${row}`,
    pattern: "The word so far",
    missed: "Wrong letters",
    ask: "Ask the coach",
    thinking: "Thinking…",
    played: (guess) => `I played "${guess}"`,
  },
  play: {
    keyboard: "Keyboard",
    enter: "Enter",
    erase: "Erase",
    solve: "Solve",
    wholeWord: "The whole word",
    severalLetters: 'A guess is one letter. To try the whole word, choose "Solve".',
    bank: "The word is one of these",
    wrongWords: "Wrong words",
    askGiveUp: "Give up this game?",
    giveUpMeans: "You will see the word, and the game counts as lost.",
    playOn: "Play on",
    clueField: "A clue, if you like",
    begin: "Begin",
    check: "Check",
    hear: "Hear the word",
    lookFirst: "Look at the word. Then hide it, and spell it.",
    ready: "Hide it",
    typingHelp: "Tap the keys, or type on your own keyboard.",
    notOutYet: (day) => `The puzzle for ${day} is not out yet.`,
  },
  result: {
    playSame: "Play the same game:",
    playEndedOn: "Play the word that it ended on:",
    copied: "Copied. Paste it to a friend.",
    copyByHand: "Copy this, and paste it to a friend.",
    playMore: "Play another",
    nextWord: "Next word",
  },
};

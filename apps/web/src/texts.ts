/** The web app's own sentences. Those of the games, the menus and the coach are in the library's `Messages`. */
export interface Texts {
  readonly tagline: string;
  readonly home: string;
  readonly close: string;
  readonly cancel: string;
  readonly loading: string;
  readonly notSaving: string;
  readonly problem: {
    readonly title: string;
    readonly notLoaded: string;
    readonly reload: string;
    readonly noPage: string;
  };
  readonly menu: {
    readonly games: string;
    readonly more: string;
    options(title: string): string;
    readonly play: string;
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
  };
}

export const englishTexts: Texts = {
  tagline: "Five ways to find a word.",
  home: "All games",
  close: "Close",
  cancel: "Cancel",
  loading: "Loading…",
  notSaving:
    "This browser's storage is blocked or full. You can play on, but new games are lost when this page closes.",
  problem: {
    title: "That did not work",
    notLoaded: "This part could not be loaded. Check the connection, and try again.",
    reload: "Try again",
    noPage: "There is nothing at this address. If it came from a link, a part may be missing.",
  },
  menu: {
    games: "Play as often as you like",
    more: "More",
    options: (title) => `${title}: modes and words`,
    play: "Play",
  },
  play: {
    keyboard: "Keyboard",
    enter: "Enter",
    erase: "Erase",
    solve: "Say the word",
    wholeWord: "The whole word",
    severalLetters: 'A guess is one letter. To try the whole word, choose "Say the word".',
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
  },
};

import { games, number } from "../counts.ts";

/** The play screen's sentences, which are all that the element takes from here. */
export const playTexts = {
  close: "Close",
  loading: "Loading…",
  play: {
    keyboard: "Keyboard",
    enter: "Enter",
    erase: "Erase",
    solve: "Solve",
    wholeWord: "The whole word",
    severalLetters: 'Please type just one letter. To try the whole word, choose "Solve".',
    bank: "The word is one of these",
    wrongWords: "Wrong words",
    askGiveUp: "Give up this game?",
    giveUpMeans: "You will see the word, and the game counts as lost.",
    playOn: "Keep playing",
    clueField: "A clue, if you like",
    begin: "Start",
    check: "Check",
    hear: "Hear the word",
    slower: "More slowly",
    voice: "Voice",
    /** Why a dictation shows its clue. */
    noVoice: "This device cannot say the word aloud, so you get a clue instead.",
    lookFirst: "Look at the word. Then hide it, and spell it.",
    ready: "Hide it",
    typingHelp: "Tap the keys, or type on your own keyboard.",
  },
  /** Crossword and Word Search. */
  grids: {
    clues: "Clues",
    words: "Words to find",
    answer: "Your answer",
    previous: "Previous clue",
    next: "Next clue",
    filled: "filled in",
    reveal: "Reveal",
    countsAsHelp: "Checking or revealing counts as help with that word.",
    larger: "Make the squares bigger",
    whole: "Show the whole grid",
    place: (place: number, length: number, letter: string): string => `Letter ${place} of ${length}: ${letter}.`,
    choosing: "Drag across a word, or tap its first and last letters.",
    chosen: (letters: string): string => `Chosen: ${letters}.`,
    hinted: (entry: string): string => `A dotted circle shows where "${entry}" starts.`,
    wordStarts: "a word starts here",
    helped: "with help",
    missed: "missed",
    giveUpMeans: "You will see all the words, and the game counts as lost.",
    tapping: "Tap a square or a clue, and type. Tap the square again to switch between across and down.",
    crosswordKeys: "The arrows move, and Space switches direction. Enter goes to the next word that is not full.",
    tabbing: "Tab and Shift+Tab go from clue to clue. Escape leaves the grid.",
    marks: "A wrong letter is crossed out, and a right one has a tick. A revealed letter has a filled corner.",
    searchKeys:
      "With keys, move with the arrows, and press Enter or Space on the first and last letters. Escape cancels.",
    zooming:
      "If the squares are small, the magnifying glass makes them bigger. Then drag to move the grid, and tap to choose.",
  },
  result: {
    playSame: "Play the same game:",
    playEndedOn: "Play the same word, without the evil tricks:",
    copied: "Copied. Paste it in a message to a friend.",
    copyByHand: "Copy this, and send it to a friend.",
    playMore: "Play another",
    nextWord: "Next word",
  },
};

export type PlayTexts = typeof playTexts;

/** The web app's own sentences. Those of the games, the menus and the coach are in the library's `Messages`. */
const siteTexts = {
  game: "Game",
  back: "Back",
  home: "All games",
  notSaving:
    "This browser cannot save anything, because its storage is blocked or full. You can still play, but new games, lists and codes may be lost when you close this page.",
  problem: {
    title: "That did not work",
    notLoaded: "This part did not load. Check your internet. The page will try again as soon as it is back.",
    broken: (detail: string): string =>
      `Something is wrong with the game, or this browser is too old for it. The browser says: ${detail}`,
    reload: "Try again",
    tooOld: (browsers: string): string =>
      `This browser is too old for these games. Please update it. You need at least one of these: ${browsers}.`,
    notStarted:
      "The games did not start. They need JavaScript, and they need the internet the first time. Try reloading the page.",
    noPage: "There is nothing here. If you used a link, part of it may be missing.",
  },
  menu: {
    games: "Play as often as you like",
    options: (title: string): string => `More ways to play ${title}`,
    play: "Play",
    code: { label: "A friend's puzzle", summary: "Paste the code your friend sent you" },
    teacher: { label: "Your own words", summary: "Make a game for a class from a list" },
  },
  archive: { earlier: "Earlier month", later: "Later month" },
  statistics: {
    daysPlayed: "Days played",
    earlier: "Earlier games",
    noGames: "Finish a game, and it will show here.",
  },
  settings: {
    useName: "Add",
    offline: {
      fetching: "The games are being copied to this device, so you can play without the internet.",
      ready: "You can play on this device without the internet.",
      failed:
        "You need the internet for now, because a file could not be copied to this device. If this keeps happening, tell the person who runs this site.",
      unavailable:
        "You need the internet to play here. To play without it, the address must start with https, and the browser must let this site save things.",
    },
    privacy: "There is no account and no tracking. Nothing leaves this device.",
    licences: "Licences",
  },
  transfer: {
    title: "Backup",
    about:
      "Your games and settings are saved only in this browser. So are a teacher's lists, class and codes. Export puts them all in one file. Import opens that file, here or on another device.",
    safari: "If you stay away for seven days, Safari deletes everything this site has saved.",
    saveBackup: "Save a backup",
    export: "Export",
    import: "Import",
    imported: (player: string, added: number, alreadyThere: number): string =>
      `${player}: ${games(added)} added, ${number(alreadyThere)} already here.`,
    unfinished: (count: number): string => `Added ${games(count)} that you can still finish.`,
    settingsTaken: "The settings were added.",
    listsTaken: (count: number): string => `Word lists added: ${number(count)}.`,
    copiesTaken: (count: number): string =>
      `Word lists added as copies, because they differ from yours: ${number(count)}.`,
    codesTaken: (count: number): string => `Result codes added: ${number(count)}.`,
    classTaken: "The teacher's other records were added, such as the class and its names.",
    nothingNew: "There is nothing new in that file.",
    working: "Working. Keep this page open…",
    failed: (detail: string): string => `That did not work. The browser says: ${detail}`,
    tooLarge: (megabytes: number): string => `That file is too big. The limit is ${megabytes} MB.`,
    noRoom: "This browser cannot save games, because its storage is blocked or full.",
    unreadable: (count: number): string =>
      `Left out: ${games(count)}, either damaged or from a newer version of wordgames.`,
    problems: {
      newer: "That file is from a newer version of wordgames.",
      damaged: "That file is damaged or has been changed, so nothing was added. Please export it again.",
      other: "That file has no games in it. Choose one that was made with Export.",
    },
  },
  coach: {
    howToMark: "Add each guess, and press its tiles until they match your puzzle.",
    howToSpell: "Type the word so far, with _ for each hidden letter.",
    guess: (row: number): string => `Guess ${row}`,
    add: "Add",
    removeRow: (row: number): string => `Remove row ${row}`,
    pattern: "The word so far",
    missed: "Wrong letters",
    ask: "Ask the coach",
    thinking: "Thinking…",
    played: (guess: string): string => `I played "${guess}"`,
  },
};

export type WebTexts = PlayTexts & typeof siteTexts;

export const texts: WebTexts = { ...playTexts, ...siteTexts };

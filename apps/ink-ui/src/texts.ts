// The app's own sentences and labels. Those of the games, the menus and the statistics come from the library.

const count = (number: number, noun: string): string => `${number} ${noun}${number === 1 ? "" : "s"}`;

export const ENGLISH = {
  /** The language of dates. */
  locale: "en-GB",
  description: "Hangman, Word Guess, Learndle and Tiles, full screen.",
  noTerminal: 'wordgames-ink needs a terminal. From a pipe or a script, use "wordgames", which has the same commands.',
  tooSmall: (columns: number, rows: number): string => `Window too small: make it ${columns} by ${rows} or more.`,
  place: (number: number, total: number): string => `${number} of ${total}`,
  options: {
    heading: "Display:",
    noAnimation: "show each guess's result at once",
    ascii: "draw with ASCII characters only",
    highContrast: "blue and orange tiles, and no grey text",
    screenReader: "speak the board in lines of text, with no drawing",
  },
  keys: {
    heading: "Keys",
    enter: "Enter",
    escape: "Esc",
    tab: "Tab",
    backspace: "Backspace",
    upDown: "Up/Down",
    leftRight: "Left/Right",
  },
  does: {
    back: "back",
    change: "change",
    choose: "choose",
    clear: "clear",
    complete: "complete",
    copy: "copy",
    done: "done",
    erase: "erase",
    game: "game",
    guess: "guess",
    leave: "leave",
    menu: "menu",
    month: "month",
    more: "more",
    move: "move",
    nextPlayer: "next player",
    plainText: "plain text",
    play: "play",
    quit: "quit",
    scroll: "scroll",
    send: "send",
    solve: "solve",
    squares: "squares",
  },
  menu: {
    title: "Word games",
    newPlayer: "New player",
    newPlayerSummary: "Type a name",
    namePrompt: "Your name",
  },
  wordFile: {
    label: "Word file",
    summary: "Play with your own list",
    inUse: (name: string): string => `Playing from ${name}: choose another list`,
    prompt: "Type the file's path, or drop it here",
    orBundled: "Leave it empty to go back to the bundled words.",
    opened: (words: number, name: string): string => `The games now use the ${count(words, "word")} of ${name}.`,
    closed: "The games now use the bundled words.",
  },
  puzzleCode: {
    label: "Puzzle code",
    summary: "Play the game that a friend shared",
    prompt: "Paste the code, or the whole message",
    notFound: "There is no puzzle code in that. Check it for a slip or a missing part.",
  },
  play: {
    marks: { right: "right", elsewhere: "elsewhere", absent: "absent" },
    bank: "Word bank",

    earlierRows: (rows: number): string => `${rows} earlier`,
    pastTheEnd: (letters: number): string => `${count(letters, "letter")} past the end of the row.`,
    pasteNotGuessed: "A paste is not guessed. Type a letter, or = for the whole word.",
    wholeWord: "Whole word:",

    copied: "Copied, if your terminal allows it. It is also printed when you leave.",
  },
  stats: {
    title: "Statistics",
    allGames: "All",
    gamesPlayed: "Games played",
    dailyPuzzle: "daily puzzle",
    played: "played",
    heading: (player: string, game: string): string => `Statistics for ${player}, ${game}.`,
    dayWithDaily: (day: number): string => `${day} with a daily puzzle`,
    daysPlayed: (month: string, days: readonly string[]): string =>
      `Days played in ${month}: ${days.join(", ") || "none"}.`,
  },
};

export type AppText = typeof ENGLISH;

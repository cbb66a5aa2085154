// The full-screen app's own sentences and labels. Those of the games, the menus and the statistics come from the library.
import { folderOf } from "../languages.ts";

const count = (number: number, noun: string): string => `${number} ${noun}${number === 1 ? "" : "s"}`;

export const englishTexts = {
  /** The language of dates. */
  locale: "en-GB",
  noTerminal: 'wordgames-ink needs a terminal. From a pipe or a script, use "wordgames", which has the same commands.',
  tooSmall: (columns: number, rows: number): string => `Window too small: make it ${columns} by ${rows} or more.`,
  place: (number: number, total: number): string => `${number} of ${total}`,
  range: (first: number, last: number, total: number): string => `${first}-${last} of ${total}`,
  reviewing: (move: number, moves: number): string => `Reviewing move ${move} of ${moves}...`,
  keys: {
    heading: "Keys",
    enter: "Enter",
    escape: "Esc",
    tab: "Tab",
    backspace: "Backspace",
    upDown: "Up/Down",
    leftRight: "Left/Right",
    /** The letter that shares a result. It must not be the language's yes, `n` or `r`. */
    share: "s",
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
    nextWord: "next word",
    plainText: "plain text",
    play: "play",
    quit: "quit",
    ready: "ready",
    scroll: "scroll",
    send: "send",
    solve: "solve",
    squares: "squares",
    suggest: "suggest",
    undo: "undo",
    word: "word",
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
    slips: { changed: "wrong letter", extra: "extra letter", missing: "missing letter" },
    bank: "Word bank",

    earlierRows: (rows: number): string => `${rows} earlier`,
    pastTheEnd: (letters: number): string => `${count(letters, "letter")} past the end of the row.`,
    pasteNotGuessed: "A paste is not guessed. Type a letter, or = for the whole word.",
    wholeWord: "Whole word:",

    copied: "Copied, if your terminal allows it. It is also printed when you leave.",
  },
  settings: {
    heading: "Each change is remembered",
    notKept: "Changes last for this run only",
    nextTime: "This takes effect the next time that you start.",
  },
  coach: {
    askGuess: "Type the word that you guessed.",
    askNextGuess: "Type your next guess.",
    askMarks: "Give each letter its mark, by its key or with the arrows.",
    marks: { right: "right", elsewhere: "elsewhere", absent: "absent", miss: "not here", untried: "" },
    pattern: "The word so far, such as _a__e",
    missed: "The letters that were wrong",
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

export type InkTexts = typeof englishTexts;

/** These sentences in a language, or in English if that is not bundled. */
export async function loadTexts(tag: string | undefined): Promise<InkTexts> {
  const folder = folderOf(tag);
  return folder === undefined ? englishTexts : (await import(`../${folder}/texts/ink-ui.ts`)).texts;
}

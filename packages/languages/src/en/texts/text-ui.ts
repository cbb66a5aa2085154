import { entries, groups, letters, plural, words } from "../counts.ts";

/** The text UI's own sentences. Commands such as `/undo` stay as they are. */
export const texts = {
  warning: (text: string): string => `Warning: ${text}`,
  play: {
    gameNumber: (title: string, number: number): string => `${title}, game ${number}`,
    playingAs: (player: string): string => `(playing as ${player})`,
    commands: (commands: string): string => `Commands: ${commands}`,
    /** Stands after `/solve`. */
    wholeWord: "WORD",
    meaning: (definition: string): string => `Meaning: ${definition}`,
    orNext: (next: string, question: string): string => `[Enter] ${next}. ${question}`,
    anyLength: "To play the shorter and longer words too, add --any-length.",
  },
  board: {
    word: (drawn: string): string => `Word: ${drawn}`,
    letters: (count: number): string => letters(count),
    toFind: "Still to find:",
    hiddenLetter: "_ is a hidden letter",
    wordLength: (count: number): string => `The word has ${letters(count)}.`,
    legend: "(G right, Y wrong place, - not in word)",
    bank: (words: string): string => `Choose from: ${words}`,
    absent: (absent: string): string => `Not in the word: ${absent}`,
  },
  menu: {
    moreWays: { label: "More ways to play", summary: "Fair Learndle, evil games, two players, themes, levels" },
    game: "Game",
    chooseOrQuit: (count: number): string => `Choose 1 to ${count}, or q to quit`,
    chooseOrBack: (count: number): string => `Choose 1 to ${count}, or q to go back`,
    notOffered: "That is not on the menu.",
    goOn: "Press Enter to continue",
    askDay: "Type a day, < or > for another month, or q to go back",
    askPath: "Where is the file",
  },
  statistics: {
    everyone: "To see everyone's games: wordgames stats --all",
  },
  history: {
    earlier: { label: "Earlier", summary: "The games before these" },
    howToChoose: "To look back at one, add its number: wordgames review 1",
  },
  report: {
    noGames: "Nobody has finished a game with those words on those dates.",
    cut: (words: number): string =>
      `Only the hardest ${words} fit here. Use --words or --since to see fewer, or --csv to see them all.`,
  },
  coach: {
    rowRules: {
      "right-or-elsewhere":
        "Type each guess and its colours (G right, Y wrong place, - not in word), like this: crane -Y--G",
      "in-place": "Type each guess and the letters that were right, like this: queues _u__e_",
      occurrences: "Type the word so far, like _a__e, and then any wrong letters. If nothing is new, just press Enter.",
    },
    title: (game: string): string => `Coach for ${game}`,
    commands: "/undo  /words (all that fit)  /quit",
    askRow: (row: number): string => `Row ${row}`,
    askFeedback: (guess: string): string => `What "${guess}" showed`,
    askPattern: "The word so far",
    askMissed: "New wrong letters",
    missed: (missed: string): string => `Wrong letters: ${missed}`,
    notKept: "That was not added. Type it again, or use /undo to take back the one before.",
    nothingToUndo: "There is nothing to undo.",
  },
  /** The report of `words check`. */
  check: {
    labels: { file: "File", format: "Format", encoding: "Encoding", columns: "Columns", language: "Language" },
    headings: {
      doubts: "Doubts",
      clues: "Clues",
      games: "Games",
      notation: "Read from brackets and signs",
      notes: "Notes",
    },
    columns: (word: string, clue: string | undefined): string =>
      `words: ${word}; ${clue === undefined ? "no clues" : `clues: ${clue}`}`,
    language: (tag: string): string => `${tag} (change it with --lang)`,
    words: (count: number): string => words(count),
    withClues: (count: number): string => plural(count, { one: "with a clue", other: "with clues" }),
    groups: (count: number): string => groups(count),
    lengths: (min: number, max: number): string => `single words of ${min} to ${max} letters`,
    needClues: "those with a clue; built-in definitions may add more",
    usualLength: (usual: number, min: number, max: number): string =>
      `single words of ${usual} letters, or ${min} to ${max} with --length`,
    line: (line: number, text: string): string => `line ${line}: "${text}"`,
    gives: "gives",
    skipped: (count: number): string => (count > 0 ? `Skipped ${entries(count)}` : "Nothing was skipped."),
  },
};

export type TextUiTexts = typeof texts;

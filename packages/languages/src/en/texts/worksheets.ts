import { number, plural } from "../counts.ts";

const pages = (count: number): string => plural(count, { one: "page", other: "pages" });

/** The sentences on printed sheets and around them, in a browser and in a terminal. An instruction fits one line. */
export const texts = {
  name: "Name",
  date: "Date",
  answers: "Answers",
  version: (copy: number): string => `Sheet ${copy}`,
  part: (part: number, parts: number): string => `Part ${part} of ${parts}`,
  bank: "Word bank",
  crossword: {
    title: "Crossword",
    summary: "A grid to fill in from clues, a word bank or both.",
    byClues: "Read each clue and write its word in the grid, one letter in each square.",
    byBank: "Fit every word of the word bank into the grid, one letter in each square.",
    byBoth: "Find the word for each clue in the word bank, and write it in the grid.",
    bySomeClues: "Fit every word of the word bank into the grid. Some of them have a clue.",
    across: "Across",
    down: "Down",
    noSquare: "Spaces, hyphens and apostrophes take no square.",
    oneSquare: (letter: string): string => `The letter ${letter} takes one square.`,
    key: "Each word is in the grid, and under it by its number.",
  },
  search: {
    title: "Word search",
    summary: "The words are hidden in a grid of letters.",
    findWords: "Find each word and circle it.",
    findAnswers: "Find and circle the word for each clue.",
    ways: {
      easy: "Words go across and down.",
      normal: "Words go across, down and diagonally.",
      hard: "Words go in any direction, even backwards.",
    },
    key: "Each word is circled, with its number at its first letter.",
  },
  unscramble: {
    title: "Word scramble",
    summary: "The letters of each word are mixed up.",
    instruction: "Put the letters in order, and write each word on its line.",
    key: "A pupil may find another real word in the same letters.",
  },
  practice: {
    title: "Spelling practice",
    instruction: "Look at the word. Cover it. Write it. Check it, and tick the box if it is right.",
    look: "Look, cover",
    write: "Write, check",
  },
  spell: {
    title: "Spelling test",
    summary: "A look, cover, write, check page, a test, and the words for you to read out.",
    instruction: "Write each word on its line.",
    key: "Read out the number, the word, any sentence or clue, and then the word again.",
    readAll: "The list has no clues or sentences, so read the words out from the answers.",
    readOut: (words: string): string => `These have no clue or sentence on the test, so read them out: ${words}.`,
    ownOrder: "Each sheet has its own order, so read out one sheet at a time.",
  },
  leftOut: {
    noClue: (words: string): string => `Left out, with no clue: ${words}.`,
    length: (words: string): string => `Left out, as too short or too long for a grid: ${words}.`,
    oneLetter: (words: string): string => `Left out, with no letters to mix up: ${words}.`,
    noPlace: (words: string): string => `Left out, with no place in the grid: ${words}.`,
  },
  skipped: (texts: string): string => `Not read as words: ${texts}.`,
  notesFollow: "The next page names the words that were left out.",
  bankAdded: (words: string): string => `The sheet has a word bank, because these have no clue: ${words}.`,
  split: (parts: number): string => `The list does not fit one page, so it is in ${number(parts)} parts.`,
  fewerCopies: (copies: number): string =>
    `This list gives only ${plural(copies, { one: "sheet", other: "different sheets" })}. More words give more.`,
  noWords: "No word of this list suits this sheet.",
  tooManyWords: (words: number, most: number): string =>
    `This list has ${number(words)} words, and sheets take up to ${number(most)}. Use a shorter list, such as one week's.`,
  tooManyCopies: (most: number): string => `You can make up to ${number(most)} different sheets at once.`,
  clueTooLong: (words: string, most: number): string =>
    `A clue or a sentence on a sheet can have up to ${number(most)} characters. Shorten it for: ${words}.`,
  made: (forPupils: number, keys: number): string => `${pages(forPupils)} for pupils, then ${pages(keys)} of answers.`,
  wrote: (file: string, seed: string): string => `Wrote ${file}, with the seed ${seed}.`,
  screen: {
    kind: "Kind of sheet",
    title: "Title",
    copies: "Different sheets",
    copiesMeans: "With more than one, neighbours cannot copy. Each has its own answers.",
    bank: "Give a word bank",
    clues: { search: "List the clues instead of the words", unscramble: "Give the clues" },
    lowerCase: "Small letters instead of capitals",
    directions: "Directions",
    levels: { easy: "Easy", normal: "Normal", hard: "Hard" },
    print: "Print",
    save: "Save a page to print",
    shuffle: "Shuffle again",
    working: "Making the sheets…",
    failed: "The sheets could not be made. Check your connection, and reload the page.",
    preview: "A preview of the first sheet and its answers",
  },
};

export type WorksheetTexts = typeof texts;

import { entries, plural, words } from "../counts.ts";

/** What a terminal asks about a doubted word file, and what `words save` says. */
export const texts = {
  doubted: (count: number, file: string): string => `${plural(count, { one: "doubt", other: "doubts" })} about ${file}`,
  undoubted: (file: string): string => `No doubts about ${file}`,
  /** Heads the first entries. `found` counts the words and the clues. */
  readAs: (found: string): string => `It is read as ${found}:`,
  moreDoubts: (count: number, command: string): string => `There are ${count} more. To see them all: ${command}`,
  settle: (command: string): string => `To settle this for good, save a clean copy: ${command}`,
  question: "Is that right?",
  prompt: (count: number): string => `Press Enter to continue, or choose 1 to ${count}`,
  choices: {
    accept: { label: "Continue", summary: "Use the list as it is shown" },
    columns: { label: "Other columns", summary: "Choose where the words and the clues are" },
    phrases: { label: "Whole lines", summary: "Make each line one entry" },
    group: { label: "One group", summary: "Use one part of the file" },
    first: { label: "As at first", summary: "Go back to the first reading" },
    stop: { label: "Stop", summary: "Do not use this file" },
  },
  whichWords: "Which column has the words?",
  whichClues: "Which column has the clues?",
  whichGroup: "Which group?",
  nothingWritten: "Nothing was written.",
  save: {
    isSource:
      "It is the word file itself. Its skipped lines, its comments and any unused columns or groups will be lost.",
    exists: (path: string): string => `"${path}" already exists. Choose another name, or add --yes to replace it.`,
    saved: (count: number, path: string): string => `Saved ${words(count)} in ${path}.`,
    skipped: (count: number): string =>
      `${entries(count)} ${count === 1 ? "was skipped, and is" : "were skipped, and are"} not in it.`,
    seeWhy: (command: string): string => `To see why: ${command}`,
    unsettled: "The saved file raises no doubts, so correct in it whatever was read wrongly.",
  },
};

export type DoubtTexts = typeof texts;

import { plural } from "../../words/plural.ts";

/** `entry` is such as `1 across`. */
export type CrosswordSentences = {
  /** In lower case. A move may name a direction by this word, or by its first letter. */
  readonly across: string;
  readonly down: string;
  readonly acrossHeading: string;
  readonly downHeading: string;
  /** Said of a letter. */
  readonly right: string;
  readonly wrong: string;
  readonly revealed: string;
  progress(filled: number, entries: number): string;
  /** `example` is such as `1 across`. */
  notAMove(example: string): string;
  noSuchEntry(number: number): string;
  whichWay(number: number): string;
  wrongLength(entry: string, length: number): string;
  alreadyThere(entry: string): string;
  knownLetter(entry: string, place: number, letter: string): string;
  written(entry: string, word: string): string;
  changedOthers(entries: string): string;
  readonly fullButWrong: string;
  readonly nothingToCheck: string;
  readonly allRight: string;
  wrongLetters(count: number, entries: string): string;
  revealedLetter(entry: string, place: number, letter: string): string;
};

export const crosswordSentences: CrosswordSentences = {
  across: "across",
  down: "down",
  acrossHeading: "Across",
  downHeading: "Down",
  right: "right",
  wrong: "wrong",
  revealed: "revealed",
  progress: (filled, entries) => `${filled} of ${plural(entries, "word")} filled in`,
  notAMove: (example) => `Type the clue's number and direction, then your answer, like this: ${example} word`,
  noSuchEntry: (number) => `There is no such clue. Check the number ${number} and the direction.`,
  whichWay: (number) => `Number ${number} goes both ways. Type ${number}a for across, or ${number}d for down.`,
  wrongLength: (entry, length) => `${entry} has ${plural(length, "letter")}.`,
  alreadyThere: (entry) => `${entry} has those letters already.`,
  knownLetter: (entry, place, letter) => `You know that letter ${place} of ${entry} is "${letter}".`,
  written: (entry, word) => `${entry}: ${word}.`,
  changedOthers: (entries) => `That changed ${entries} too.`,
  fullButWrong: "The grid is full, but something is wrong. Look again, or check your answers.",
  nothingToCheck: "There is nothing to check yet.",
  allRight: "Those letters are right.",
  wrongLetters: (count, entries) => `${plural(count, "letter is", "letters are")} wrong in ${entries}.`,
  revealedLetter: (entry, place, letter) => `Letter ${place} of ${entry} is "${letter}".`,
};

export function labelOf(
  { number, direction }: { readonly number: number; readonly direction: "across" | "down" },
  says: CrosswordSentences,
): string {
  return `${number} ${says[direction]}`;
}

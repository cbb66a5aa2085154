import { plural } from "../../words/plural.ts";

/** `square` is such as `b4`. */
export type SearchSentences = {
  progress(found: number, words: number): string;
  readonly notAMove: string;
  noSuchSquare(square: string): string;
  readonly notALine: string;
  /** `letters` are those of the squares that were chosen. */
  notListed(letters: string): string;
  notAt(word: string, square: string): string;
  foundAlready(word: string): string;
  found(word: string, left: number): string;
  /** `entry` is the word or, where only clues are listed, its clue. */
  startsAt(entry: string, square: string): string;
};

export const searchSentences: SearchSentences = {
  progress: (found, words) => `${found} of ${plural(words, "word")} found`,
  notAMove: "Type a word and its first square, like this: otter b4. Or type its two ends: b4 f4.",
  noSuchSquare: (square) => `There is no square ${square} in this grid.`,
  notALine: "A word runs in a straight line: across, down or diagonally.",
  notListed: (letters) => `"${letters}" is not one of the words.`,
  notAt: (word, square) => `There is no "${word}" to find at ${square}.`,
  foundAlready: (word) => `You have already found "${word}".`,
  found: (word, left) => `You found "${word}". ${plural(left, "word")} to go.`,
  startsAt: (entry, square) => `"${entry}" starts at ${square}.`,
};

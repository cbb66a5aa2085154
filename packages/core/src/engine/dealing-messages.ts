import { plural } from "../words/plural.ts";

/** Which words a series can deal, and how far a short list has got. A `reason` is one of the `words` section. */
export interface DealingMessages {
  emptyList(title: string): string;
  noneSuits(title: string, example: string, reason: string): string;
  noneOfLength(title: string, length: number, lengthsInList: readonly number[]): string;
  tooFew(title: string, needed: number): string;
  lengthOutOfRange(title: string, length: number, min: number, max: number): string;
  badSecret(reason: string): string;
  suitable(title: string, count: number, listSize: number): string;
  /** The words of a list that are not in a game which takes all of it. */
  leftOut?(word: string, reason: string): string;
  withoutClue?(words: readonly string[]): string;
  withoutPlace?(words: readonly string[]): string;
  progress(word: number, size: number): string;
  listEnded(found: number, played: number): string;
  listStopped(found: number, played: number, size: number): string;
  missed(words: readonly string[]): string;
  readonly askNextWord: string;
  readonly askListAgain: string;
  askMissedAgain(count: number): string;
}

export const dealingMessages: DealingMessages = {
  emptyList: (title) => `The list is empty, so there is no word for ${title}.`,
  noneSuits: (title, example, reason) =>
    `No word in this list works for ${title}. For example, "${example}" does not, because ${reason}.`,
  noneOfLength: (title, length, lengths) =>
    `This list has no word of ${plural(length, "letter")} for ${title}. Choose one of these lengths: ${lengths.join(", ")}.`,
  tooFew: (title, needed) => `${title} needs ${needed} words of the same length. This list does not have enough.`,
  lengthOutOfRange: (title, length, min, max) =>
    `${title} uses words of ${min === max ? min : `${min} to ${max}`} letters, not ${length}.`,
  badSecret: (reason) => `You cannot use that word, because ${reason}.`,
  suitable: (title, count, listSize) => `This game of ${title} can use ${count} of the ${listSize} words in the list.`,
  leftOut: (word, reason) => `"${word}" is left out, because ${reason}.`,
  withoutClue: (words) => `Left out, with no clue: ${words.join(", ")}.`,
  withoutPlace: (words) => `Left out, with no place in the grid: ${words.join(", ")}.`,
  progress: (word, size) => `word ${word} of ${size}`,
  listEnded: (found, played) => `That was the last word. You got ${found} out of ${played}.`,
  listStopped: (found, played, size) =>
    `You stopped after word ${played} of ${size}. You got ${found} out of ${played}.`,
  missed: (words) => `Words you missed: ${words.join(", ")}.`,
  askNextWord: "Play the next word?",
  askListAgain: "Play the list again?",
  askMissedAgain: (count) => `Try the ${count === 1 ? "word" : plural(count, "word")} you missed again?`,
};

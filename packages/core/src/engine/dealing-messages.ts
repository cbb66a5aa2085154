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
  progress(word: number, size: number): string;
  listEnded(found: number, played: number): string;
  listStopped(found: number, played: number, size: number): string;
  missed(words: readonly string[]): string;
  readonly askNextWord: string;
  readonly askListAgain: string;
  askMissedAgain(count: number): string;
}

export const dealingMessages: DealingMessages = {
  emptyList: (title) => `No word can be dealt for ${title}: the list is empty.`,
  noneSuits: (title, example, reason) =>
    `No word can be dealt for ${title}: none of the list suits it. For example, "${example}": ${reason}.`,
  noneOfLength: (title, length, lengths) =>
    `No word can be dealt for ${title} with ${plural(length, "letter")}. Choose one of these lengths: ${lengths.join(", ")}.`,
  tooFew: (title, needed) => `${title} needs ${needed} words of one length, and the list has too few.`,
  lengthOutOfRange: (title, length, min, max) =>
    `${title} is played with words of ${min === max ? min : `${min} to ${max}`} letters, not ${length}.`,
  badSecret: (reason) => `That secret cannot be played: ${reason}.`,
  suitable: (title, count, listSize) =>
    `${count} of the list's ${listSize} words ${count === 1 ? "suits" : "suit"} this game of ${title}.`,
  progress: (word, size) => `word ${word} of ${size}`,
  listEnded: (found, played) => `That was the last word. You found ${found} of ${played}.`,
  listStopped: (found, played, size) => `You stopped after word ${played} of ${size}. You found ${found} of ${played}.`,
  missed: (words) => `Missed: ${words.join(", ")}.`,
  askNextWord: "Play the next word?",
  askListAgain: "Play the list again?",
  askMissedAgain: (count) => `Try the ${plural(count, "missed word")} again?`,
};

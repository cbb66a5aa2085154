import { countText, plural } from "../words/plural.ts";

/** The coach's hints. A hint is one sentence on how many words fit, and one that nudges or suggests. */
export interface HintMessages {
  /** How many words fit. `begun` is true once a move has been made. */
  fitting(count: number, source: "list" | "bank", begun: boolean): string;
  readonly noneAllowed: string;
  onBoard(board: number): string;
  nudgeAmongLetters(letters: readonly string[]): string;
  nudgeLetter(letter: string, holders: number, fitting: number): string;
  nudgePlace(place: number): string;
  readonly askAgain: string;
  tryLetter(letter: string, holders: number, fitting: number): string;
  tryAgainstEvil(letter: string, worstCase: number): string;
  tryOnlyWord(word: string): string;
  tryLastAttempt(word: string): string;
  /** `fits` is true if the word may be the secret itself. */
  tryWord(word: string, fits: boolean, worstCase: number): string;
  tryInBank(word: string, wins: number, fitting: number): string;
  tryFromDictionary(word: string): string;
  tryNearestWord(word: string): string;
  tryCommonLetter(letter: string): string;
  tryMadeUp(letters: string): string;
  /** No word of the dictionary can be played, so the game will take only the secret. */
  trySomethingLike(letters: string): string;
}

function share(holders: number, fitting: number): string {
  if (fitting === 1) return "the word";
  return `${holders < fitting ? countText(holders) : fitting === 2 ? "both" : "all"} of them`;
}

export const hintMessages: HintMessages = {
  fitting(count, source, begun) {
    if (count > 1) return `${plural(count, "word")} ${begun ? "still " : ""}fit.`;
    return `${count === 0 ? "No word" : "Only one word"} of the ${source} fits.`;
  },
  noneAllowed: "Hard mode refuses the words of the list that fit.",
  onBoard: (board) => `Look at board ${board}.`,
  nudgeAmongLetters: (letters) => `One of these letters is a good bet: ${letters.join(", ")}.`,
  nudgeLetter: (letter, holders, fitting) => `You have not tried "${letter}", which is in ${share(holders, fitting)}.`,
  nudgePlace: (place) => `Think about what could stand in place ${place}.`,
  askAgain: "Ask again for a move.",
  tryLetter: (letter, holders, fitting) => `Try "${letter}": it is in ${share(holders, fitting)}.`,
  tryAgainstEvil: (letter, worstCase) =>
    `Try "${letter}": however the game dodges, it can keep only ${plural(worstCase, "word")}.`,
  tryOnlyWord: (word) => `Try "${word}".`,
  tryLastAttempt: (word) => `Try "${word}": it could be the word, and this is your last attempt.`,
  tryWord: (word, fits, worstCase) =>
    `Try "${word}": it ${fits ? "could be the word, and if not," : "is not the word, but"} ` +
    (worstCase <= 1 ? "it will show you which one is." : `it narrows them down to ${countText(worstCase)} or fewer.`),
  tryInBank: (word, wins, fitting) =>
    `Try "${word}": following the hints from here ${wins === fitting ? "is sure to win" : `finds ${wins} of them in time`}.`,
  tryFromDictionary: (word) => `Try "${word}": it is a good guess among the dictionary's words.`,
  tryNearestWord: (word) => `Try "${word}": it is the nearest word left.`,
  tryCommonLetter: (letter) => `Try "${letter}": it is the likeliest letter left.`,
  tryMadeUp: (letters) => `Try "${letters}": it is made up, but uses what you have found.`,
  trySomethingLike: (letters) => `Only the word itself will be accepted now, and it may look like "${letters}".`,
};

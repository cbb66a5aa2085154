import type { Language } from "../../words/language.ts";
import { FamilyGrouper } from "../family-grouper.ts";
import type { Branch, SearchSpace, Split } from "../search.ts";
import { STEPS } from "../steps.ts";
import { ABSENT, indexLetters, type LetterIndex } from "./letter-index.ts";

/** Stands for a key's clue when the words give that key different clues. */
const MIXED = -1;

/**
 * Hangman and Word Guess on different words of one shape. A move is a key's number, and `left` counts wrong guesses.
 * The cost is the words lost or, where `left` is infinite, the wrong guesses made.
 */
export class LetterSpace implements SearchSpace {
  steps = 0;
  /** The letter that each move stands for. */
  readonly letters: readonly string[];
  readonly #index: LetterIndex;
  readonly #grouper: FamilyGrouper;
  readonly #countOfKey: Int32Array;
  readonly #clueOfKey: Int32Array;
  readonly #clueOfWord: Int32Array;

  constructor(words: readonly string[], language: Language) {
    this.#index = indexLetters(words, language);
    this.letters = this.#index.letters;
    this.#grouper = new FamilyGrouper(this.#index.clueCount);
    this.#countOfKey = new Int32Array(this.letters.length);
    this.#clueOfKey = new Int32Array(this.letters.length);
    this.#clueOfWord = new Int32Array(words.length);
  }

  /** The letters in the most words, of those that tell some of them apart. */
  moves({ words }: Branch, width: number): number[] {
    const { starts, keys, clues } = this.#index;
    const counts = this.#countOfKey;
    const clueOfKey = this.#clueOfKey;
    const found: number[] = [];
    for (const word of words) {
      for (let entry = starts[word] as number, end = starts[word + 1] as number; entry < end; entry++) {
        const key = keys[entry] as number;
        if ((counts[key] as number)++ === 0) {
          found.push(key);
          clueOfKey[key] = clues[entry] as number;
        } else if (clueOfKey[key] !== clues[entry]) clueOfKey[key] = MIXED;
      }
    }
    this.steps += STEPS.perLetterWord * words.length + STEPS.perCall;

    const best: number[] = [];
    for (const key of found) {
      if (counts[key] === words.length && clueOfKey[key] !== MIXED) continue;
      let at = best.length;
      for (; at > 0 && this.#beats(key, best[at - 1] as number); at--)
        if (at < width) best[at] = best[at - 1] as number;
      if (at < width) best[at] = key;
    }
    // A letter that is in every word risks nothing, so no other need be tried before it.
    if (counts[best[0] as number] === words.length) best.length = 1;
    for (const key of found) counts[key] = 0;
    return best;
  }

  split(move: number, { words, left }: Branch): Split {
    this.steps += STEPS.perLetterWord * words.length + STEPS.perCall;
    for (let at = 0; at < words.length; at++) this.#clueOfWord[at] = this.#clue(move, words[at] as number);
    const branches: Branch[] = [];
    let cost = 0;
    for (const family of this.#grouper.group(words, this.#clueOfWord)) {
      const wrong = family.clue === ABSENT;
      branches.push({ words: family.words, left: wrong ? left - 1 : left });
      if (wrong && left === Infinity) cost = family.words.length;
    }
    return { cost, branches };
  }

  floor({ words, left }: Branch): number {
    return left === 0 ? words.length : 0;
  }

  /** Each wrong guess rules out at least one word, so with no more words than wrong guesses left, all are won. */
  isSettled({ words, left }: Branch): boolean {
    return left === 0 || words.length <= (left === Infinity ? 1 : left);
  }

  /** Whether the move reveals some of the word. */
  finds(move: number, word: number): boolean {
    return this.#clue(move, word) !== ABSENT;
  }

  #beats(key: number, other: number): boolean {
    const lead = (this.#countOfKey[key] as number) - (this.#countOfKey[other] as number);
    return lead === 0 ? (this.letters[key] as string) < (this.letters[other] as string) : lead > 0;
  }

  #clue(key: number, word: number): number {
    const { starts, keys, clues } = this.#index;
    for (let entry = starts[word] as number, end = starts[word + 1] as number; entry < end; entry++) {
      if (keys[entry] === key) return clues[entry] as number;
    }
    return ABSENT;
  }
}

import type { Language } from "../words/language.ts";
import { Alphabet, lettersOf } from "./alphabet.ts";
import { groupBy, outcomeOf } from "./outcome.ts";
import type { Branch, Puzzle, Split } from "./search.ts";

const ABSENT = 0;
/** The places of a letter fit the bits of a small integer in words up to this long. */
const MAX_PACKED_LENGTH = 30;

/**
 * Hangman and Word Guess on different words of one shape. A move is a key's number, and `left` counts wrong guesses.
 * The cost is the words lost or, where `left` is infinite, the wrong guesses made.
 */
export class LetterPuzzle implements Puzzle {
  steps = 0;
  /** The letter that each move stands for. */
  readonly letters: readonly string[];
  /** Word `w` has the entries from `starts[w]` up to `starts[w + 1]`: one for each key that reveals some of it. */
  readonly #starts: Int32Array;
  readonly #keys: Int32Array;
  /** What the entry's key shows: the places as bits, or a negative number for a clue that bits cannot tell. */
  readonly #clues: Int32Array;
  readonly #counts: Int32Array;

  constructor(words: readonly string[], language: Language) {
    const alphabet = new Alphabet(language);
    const otherClues = new Map<string, number>();
    const keys: number[] = [];
    const clues: number[] = [];
    const entryOfKey: number[] = [];
    this.#starts = new Int32Array(words.length + 1);

    const describe = (key: number, word: string): number => {
      const { clue } = outcomeOf("hangman", [alphabet.keys[key] as string], language.split(word), language);
      if (!otherClues.has(clue)) otherClues.set(clue, -1 - otherClues.size);
      return otherClues.get(clue) as number;
    };

    words.forEach((word, index) => {
      const letters = lettersOf(word, language);
      const start = keys.length;
      for (let at = 0; at < letters.length; at++) {
        const spelling = alphabet.spell(letters[at] as string);
        for (const key of spelling.keys) {
          let entry = entryOfKey[key] ?? -1;
          if (entry < start) {
            entry = keys.push(key) - 1;
            entryOfKey[key] = entry;
            clues.push(ABSENT);
          }
          const clue = clues[entry] as number;
          if (clue >= 0)
            clues[entry] = spelling.plain && at < MAX_PACKED_LENGTH ? clue | (1 << at) : describe(key, word);
        }
      }
      this.#starts[index + 1] = keys.length;
    });
    this.letters = alphabet.keys;
    this.#keys = Int32Array.from(keys);
    this.#clues = Int32Array.from(clues);
    this.#counts = new Int32Array(this.letters.length);
  }

  /** The letters in the most words, of those that tell some of them apart. */
  moves({ words }: Branch, width: number): number[] {
    const [starts, keys, counts] = [this.#starts, this.#keys, this.#counts];
    const found: number[] = [];
    for (const word of words) {
      for (let entry = starts[word] as number, end = starts[word + 1] as number; entry < end; entry++) {
        const key = keys[entry] as number;
        if ((counts[key] as number)++ === 0) found.push(key);
      }
    }
    this.steps += 10 * words.length + 100;

    // A letter that is in every word risks nothing, so no other need be tried before it.
    const safe = found.find((key) => counts[key] === words.length && this.#tellsApart(key, words));
    const moves = safe === undefined ? this.#commonest(found, words.length, width) : [safe];
    for (const key of found) counts[key] = 0;
    return moves;
  }

  split(move: number, { words, left }: Branch): Split {
    this.steps += 10 * words.length + 100;
    const branches: Branch[] = [];
    let cost = 0;
    for (const [clue, family] of groupBy(words, (word) => this.#clue(move, word))) {
      branches.push({ words: family, left: clue === ABSENT ? left - 1 : left });
      if (clue === ABSENT && left === Infinity) cost = family.length;
    }
    return { cost, branches };
  }

  floor({ words, left }: Branch): number {
    return left === 0 ? words.length : 0;
  }

  /** Each wrong guess rules out a word at least, so no more words than wrong guesses left are all won. */
  isSettled({ words, left }: Branch): boolean {
    return left === 0 || words.length <= (left === Infinity ? 1 : left);
  }

  /** Whether the move reveals some of the word. */
  finds(move: number, word: number): boolean {
    return this.#clue(move, word) !== ABSENT;
  }

  #commonest(found: readonly number[], below: number, width: number): number[] {
    const [counts, letters] = [this.#counts, this.letters];
    const beats = (a: number, b: number): boolean =>
      counts[a] === counts[b]
        ? (letters[a] as string) < (letters[b] as string)
        : (counts[a] as number) > (counts[b] as number);
    const best: number[] = [];
    for (const key of found) {
      if (counts[key] === below) continue;
      let at = best.length;
      for (; at > 0 && beats(key, best[at - 1] as number); at--) if (at < width) best[at] = best[at - 1] as number;
      if (at < width) best[at] = key;
    }
    return best;
  }

  #tellsApart(key: number, words: readonly number[]): boolean {
    const first = this.#clue(key, words[0] as number);
    return words.some((word) => this.#clue(key, word) !== first);
  }

  #clue(key: number, word: number): number {
    for (let entry = this.#starts[word] as number, end = this.#starts[word + 1] as number; entry < end; entry++) {
      if (this.#keys[entry] === key) return this.#clues[entry] as number;
    }
    return ABSENT;
  }
}

import { inPlaceAttempts } from "../../engine/feedback.ts";
import { type Language, type Letters, reveals } from "../../words/language.ts";
import { bitCount } from "../bit-count.ts";

/** A set of a bank's words is a bit mask, and a search may visit every set, so a bank must be small. */
export const MAX_BANK_SIZE = 16;

function firstOf(set: number): number {
  return 31 - Math.clz32(set & -set);
}

/** Solves Learndle exactly for a few words, when only those words are guessed. A `set` is a bit mask of them. */
export class Bank {
  readonly words: Letters[] = [];
  readonly attempts: number;
  readonly #language: Language;
  /** At `guess * MAX_BANK_SIZE + secret`: the places that the guess finds, as bits. */
  readonly #found = new Uint8Array(MAX_BANK_SIZE ** 2);
  /** At `word * MAX_BANK_SIZE + other`: the places where the two are spelled alike, as bits. */
  readonly #alike = new Uint8Array(MAX_BANK_SIZE ** 2);
  /** At `guess * MAX_BANK_SIZE + secret`: the set of words that give the guess the same clue as that secret. */
  readonly #families = new Int32Array(MAX_BANK_SIZE ** 2);
  /** For each guess, the set of words that it wins. */
  readonly #wins = new Int32Array(MAX_BANK_SIZE);
  readonly #bestWins = new Map<number, number>();
  readonly #casualWins = new Map<number, number>();
  #stale = true;

  /** The words have one length, and there is at least one. */
  constructor(words: readonly Letters[], language: Language) {
    this.#language = language;
    this.attempts = inPlaceAttempts((words[0] as Letters).length);
    for (const [at, word] of words.entries()) this.put(at, word);
  }

  /** The set of all the words. */
  get all(): number {
    return (1 << this.words.length) - 1;
  }

  /** Replaces a word, or adds one at the end. */
  put(at: number, word: Letters): void {
    this.words[at] = word;
    this.#stale = true;
    this.words.forEach((other, otherAt) => {
      let [finds, foundBy, alike] = [0, 0, 0];
      for (let place = 0; place < word.length; place++) {
        const [own, theirs] = [word[place] as string, other[place] as string];
        if (own === theirs) alike |= 1 << place;
        if (reveals(own, theirs, this.#language)) finds |= 1 << place;
        if (reveals(theirs, own, this.#language)) foundBy |= 1 << place;
      }
      this.#found[at * MAX_BANK_SIZE + otherAt] = finds;
      this.#found[otherAt * MAX_BANK_SIZE + at] = foundBy;
      this.#alike[at * MAX_BANK_SIZE + otherAt] = alike;
      this.#alike[otherAt * MAX_BANK_SIZE + at] = alike;
    });
  }

  /** How many words of the set the best strategy finds in time. If that is all of them, the set is proven fair. */
  bestWins(set: number = this.all, left: number = this.attempts): number {
    const size = bitCount(set);
    if (left === 0 || size <= left) return left === 0 ? 0 : size;
    this.#refresh();
    let best = this.#bestWins.get(set * 8 + left);
    if (best !== undefined) return best;
    best = 0;
    for (let guess = 0; guess < this.words.length && best < size; guess++) {
      best = Math.max(best, this.#winsAfter(guess, set, left));
    }
    this.#bestWins.set(set * 8 + left, best);
    return best;
  }

  /** As `bestWins`, when this guess comes first. */
  #winsAfter(guess: number, set: number, left: number): number {
    this.#refresh();
    const won = set & (this.#wins[guess] as number);
    let wins = bitCount(won);
    for (let rest = left > 1 ? set ^ won : 0; rest !== 0; ) {
      const family = rest & (this.#families[guess * MAX_BANK_SIZE + firstOf(rest)] as number);
      wins += this.bestWins(family, left - 1);
      rest ^= family;
    }
    return wins;
  }

  /** How many words of the set are found, on average, by a player who picks any word that still fits. */
  casualWins(set: number = this.all, left: number = this.attempts): number {
    const size = bitCount(set);
    if (left === 0 || size <= left) return left === 0 ? 0 : size;
    this.#refresh();
    const known = this.#casualWins.get(set * 8 + left);
    if (known !== undefined) return known;
    let total = 0;
    for (let untried = set; untried !== 0; untried &= untried - 1) {
      const guess = firstOf(untried);
      const won = set & (this.#wins[guess] as number);
      total += bitCount(won);
      for (let rest = left > 1 ? set ^ won : 0; rest !== 0; ) {
        const family = rest & (this.#families[guess * MAX_BANK_SIZE + firstOf(rest)] as number);
        total += this.casualWins(family, left - 1);
        rest ^= family;
      }
    }
    this.#casualWins.set(set * 8 + left, total / size);
    return total / size;
  }

  #refresh(): void {
    if (!this.#stale) return;
    this.#stale = false;
    this.#bestWins.clear();
    this.#casualWins.clear();
    const count = this.words.length;
    const everyPlace = (1 << (this.words[0] as Letters).length) - 1;
    for (let guess = 0; guess < count; guess++) {
      const row = guess * MAX_BANK_SIZE;
      let wins = 0;
      for (let secret = 0; secret < count; secret++) {
        const found = this.#found[row + secret] as number;
        if (found === everyPlace) wins |= 1 << secret;
        let family = 0;
        for (let other = 0; other < count; other++) {
          const alike = this.#alike[secret * MAX_BANK_SIZE + other] as number;
          if (this.#found[row + other] === found && (alike & found) === found) family |= 1 << other;
        }
        this.#families[row + secret] = family;
      }
      this.#wins[guess] = wins;
    }
  }
}

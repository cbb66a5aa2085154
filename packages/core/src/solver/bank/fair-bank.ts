import { type Language, type LanguageOptions, type Letters, languageOf } from "../../words/language.ts";
import { makeRandom, type Random } from "../../words/random.ts";
import { bitCount } from "../bit-count.ts";
import { Bank, MAX_BANK_SIZE } from "./bank.ts";

const BANK_SIZE = 12;
/** How many swaps are tried to keep a bank fair after adding a word, before giving up on a larger bank. */
const GROWING_SWAPS = 4000;
/** A short list needs fewer swaps, since all its possible banks are tried if the swaps fail. */
const SHORT_LIST_SWAPS = 200;
/** Swaps tried to make a bank harder. */
const HARDENING_SWAPS = 400;

/** A bank under construction, and the list that it draws on. */
class Draft {
  readonly bank: Bank;
  readonly #language: Language;
  readonly #random: Random;
  /** The whole list, with the bank's words in front. */
  readonly #list: string[];

  constructor(list: readonly string[], random: Random, language: Language) {
    this.#list = [...list];
    this.#random = random;
    this.#language = language;
    this.bank = new Bank([this.#exchange(0, random.below(list.length))], language);
  }

  get words(): string[] {
    return this.#list.slice(0, this.bank.words.length);
  }

  get lost(): number {
    return this.bank.words.length - this.bank.bestWins();
  }

  addWord(): void {
    const at = this.bank.words.length;
    this.bank.put(at, this.#exchange(at, this.#outsider()));
  }

  /** Swaps a word of the bank for one outside it, and swaps back unless `keep` approves. */
  trySwap(keep: () => boolean): void {
    if (this.bank.words.length === this.#list.length) return;
    const [inside, outside] = [this.#random.below(this.bank.words.length), this.#outsider()];
    this.bank.put(inside, this.#exchange(inside, outside));
    if (!keep()) this.bank.put(inside, this.#exchange(inside, outside));
  }

  #outsider(): number {
    const size = this.bank.words.length;
    return size + this.#random.below(this.#list.length - size);
  }

  #exchange(inside: number, outside: number): Letters {
    const word = this.#list[outside] as string;
    this.#list[outside] = this.#list[inside] as string;
    this.#list[inside] = word;
    return this.#language.split(word);
  }
}

/** Swaps words until the draft is fair, and says if it is. A worse bank is sometimes kept, to leave a dead end. */
function makeFair(draft: Draft, swaps: number, random: Random): boolean {
  let lost = draft.lost;
  for (let swap = 0; swap < swaps && lost > 0; swap++) {
    draft.trySwap(() => {
      const keep = draft.lost <= lost || random.below(50) === 0;
      if (keep) lost = draft.lost;
      return keep;
    });
  }
  return lost === 0;
}

/** In a short list, the largest fair bank there is, up to the usual size. Otherwise the one already found. */
function largestBank(list: readonly string[], found: string[], language: Language): string[] {
  if (list.length > MAX_BANK_SIZE) return found;
  const whole = new Bank(list.map(language.split), language);
  let largest = found;
  for (let set = 1; set <= whole.all; set++) {
    const size = bitCount(set);
    // A set that cannot be won with the whole list as guesses cannot be won with only its own words.
    if (size <= largest.length || size > BANK_SIZE || whole.bestWins(set) < size) continue;
    const words = list.filter((_, at) => set & (1 << at));
    if (new Bank(words.map(language.split), language).bestWins() === size) largest = words;
  }
  return largest;
}

/** Keeps the draft fair, while making it harder for a player who picks any word that still fits. */
function harden(draft: Draft): void {
  let casualWins = draft.bank.casualWins();
  for (let swap = 0; swap < HARDENING_SWAPS; swap++) {
    draft.trySwap(() => {
      const keep = draft.bank.casualWins() <= casualWins && draft.lost === 0;
      if (keep) casualWins = draft.bank.casualWins();
      return keep;
    });
  }
}

/**
 * Up to 12 of the words, sorted, such that guessing only them always wins Learndle in time. The words are single
 * words of one length, 4 to 6. The same seed and words give the same bank on any machine.
 */
export function fairBank(words: readonly string[], options: LanguageOptions & { seed: string }): string[] {
  const list = [...new Set(words)];
  if (list.length === 0) throw new RangeError("A bank needs at least one word.");
  const random = makeRandom(options.seed);
  const language = languageOf(options);
  const draft = new Draft(list, random, language);
  const swaps = list.length > MAX_BANK_SIZE ? GROWING_SWAPS : SHORT_LIST_SWAPS;
  let fair = draft.words;
  // A fair bank stays fair without one of its words, so if no bank of one size is fair, no larger one is.
  while (fair.length < Math.min(BANK_SIZE, list.length)) {
    draft.addWord();
    if (!makeFair(draft, swaps, random)) return largestBank(list, fair, language).sort();
    fair = draft.words;
  }
  harden(draft);
  return draft.words.sort();
}

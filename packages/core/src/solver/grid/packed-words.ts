import type { GridFeedback } from "../../engine/feedback.ts";
import type { Language } from "../../words/language.ts";
import { Alphabet, lettersOf } from "../alphabet.ts";

/** Keys beyond this many share numbers, which keeps the tables small but makes the feedback approximate. */
const MAX_KEYS = 128;

/** The places that packed feedback marks right, as bits. */
export function rightPlaces(feedback: number): number {
  return feedback === 0 ? 0 : Number(feedback % 3 === 2) | (rightPlaces(Math.floor(feedback / 3)) << 1);
}

/** One letter's share of a clue, in base 3 (2 right, 1 elsewhere), from its places in the guess and in the secret. */
function markLetter(kind: GridFeedback, inGuess: number, inSecret: number): number {
  let spare = kind === "right-or-elsewhere" ? inSecret & ~inGuess : 0;
  let code = 0;
  for (let place = 1, digit = 1; place <= inGuess; place *= 2, digit *= 3) {
    if (!(inGuess & place)) continue;
    if (inSecret & place) code += 2 * digit;
    else if (spare) {
      code += digit;
      spare &= spare - 1;
    }
  }
  return code;
}

/**
 * Guesses of one length as integers, the first of them being the possible secrets.
 *
 * A guess is a few parts: a letter with the places where it stands, as `e` in places 2 and 3 of `geese`. The marks of a
 * part depend only on where the secret has that letter, so a clue is the sum of one table entry for each part.
 */
export class PackedWords {
  readonly length: number;
  /** The clue of a winning guess, which is the highest. */
  readonly won: number;
  /** Whether the clues are the game's own. If not, as with accents, they are close enough to rank guesses by. */
  readonly exact: boolean;
  readonly alphabet: Alphabet;
  /** `length` part numbers for each guess. Part 0 is empty, and pads a guess that repeats a letter. */
  readonly parts: number[] = [];
  /** For each part, its key's number. */
  readonly partKeys: number[] = [0];
  /** For each part, where its key stands in the guess, as bits. */
  readonly partPlaces: number[] = [0];
  /** For each part, its share of the clue by the places of its key in the secret. */
  readonly partMarks: Uint16Array[];
  /** For each key, its places in each secret, as bits. */
  readonly places: Uint8Array[] = [];
  /** For each secret, the places of letters that are not spelt as their keys, as bits. */
  readonly accents: Uint8Array;
  /** The secrets with a letter that several keys reveal, such as `œ`. */
  readonly #withStandIns = new Set<number>();
  readonly #kind: GridFeedback;
  readonly #secrets: number;
  readonly #partNumbers: Int32Array;
  readonly #marks: Uint16Array[] = [];
  readonly #placesOfKey = new Uint8Array(MAX_KEYS);

  constructor(kind: GridFeedback, guesses: readonly string[], secrets: number, language: Language) {
    this.length = language.count(guesses[0] as string);
    this.won = 3 ** this.length - 1;
    this.alphabet = new Alphabet(language);
    this.#kind = kind;
    this.#secrets = secrets;
    this.#partNumbers = new Int32Array(MAX_KEYS << this.length);
    this.partMarks = [this.#marksFor(0)];
    this.accents = new Uint8Array(secrets);
    const keys: number[] = [];
    for (let guess = 0; guess < guesses.length; guess++) {
      const letters = lettersOf(guesses[guess] as string, language);
      for (let at = 0; at < this.length; at++) {
        const spelling = this.alphabet.spell(letters[at] as string);
        keys[at] = (spelling.keys[0] as number) % MAX_KEYS;
        if (guess >= secrets || spelling.plain) continue;
        (this.accents[guess] as number) |= 1 << at;
        if (spelling.keys.length > 1) this.#withStandIns.add(guess);
      }
      this.add(keys);
    }
    this.exact = this.alphabet.keys.length <= MAX_KEYS && !this.accents.some(Boolean);
  }

  /** Whether the packed marks are exact for these secrets. The accents that a right letter shows may still differ. */
  hasExactMarks(secrets: readonly number[]): boolean {
    if (this.exact) return true;
    return this.alphabet.keys.length <= MAX_KEYS && !secrets.some((secret) => this.#withStandIns.has(secret));
  }

  /** As `exact`, for some of the secrets. */
  isExactFor(secrets: readonly number[]): boolean {
    return this.exact || (this.hasExactMarks(secrets) && secrets.every((secret) => this.accents[secret] === 0));
  }

  /** Packs one more guess, given the number of the key in each place. */
  add(keys: readonly number[]): void {
    const guess = this.parts.length / this.length;
    const placesOfKey = this.#placesOfKey;
    for (let at = 0; at < keys.length; at++) (placesOfKey[keys[at] as number] as number) |= 1 << at;
    for (const key of keys) {
      const places = placesOfKey[key] as number;
      placesOfKey[key] = 0;
      this.places[key] ??= new Uint8Array(this.#secrets);
      if (guess < this.#secrets) (this.places[key][guess] as number) |= places;
      const slot = (key << this.length) | places;
      if (places !== 0 && this.#partNumbers[slot] === 0) {
        this.#partNumbers[slot] = this.partKeys.push(key) - 1;
        this.partPlaces.push(places);
        this.partMarks.push(this.#marksFor(places));
      }
      this.parts.push(this.#partNumbers[slot] as number);
    }
  }

  /** Writes the clue that a guess gets from each of the secrets. */
  writeFeedback(guess: number, secrets: readonly number[], clues: Uint16Array): void {
    const count = secrets.length;
    for (let at = 0; at < count; at++) clues[at] = 0;
    for (let slot = guess * this.length; slot < (guess + 1) * this.length; slot++) {
      const part = this.parts[slot] as number;
      const marks = this.partMarks[part] as Uint16Array;
      const places = this.places[this.partKeys[part] as number] as Uint8Array;
      for (let at = 0; at < count; at++)
        (clues[at] as number) += marks[places[secrets[at] as number] as number] as number;
    }
  }

  #marksFor(inGuess: number): Uint16Array {
    this.#marks[inGuess] ??= new Uint16Array(1 << this.length).map((_, inSecret) =>
      markLetter(this.#kind, inGuess, inSecret),
    );
    return this.#marks[inGuess];
  }
}

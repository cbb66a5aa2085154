import type { GridFeedback } from "../../engine/feedback.ts";
import type { Language, Letters } from "../../words/language.ts";
import { FamilyGrouper } from "../family-grouper.ts";
import { familiesOf, feedbackOf } from "../feedback.ts";
import { STEPS } from "../steps.ts";
import { type PackedWords, rightPlaces } from "./packed-words.ts";

const MANY_WORDS = 1000;

/**
 * The game's exact feedback for numbered words: from the packed form where that is exact, otherwise from the letters.
 */
export class GridRules {
  steps = 0;
  readonly #kind: GridFeedback;
  readonly #language: Language;
  readonly #guesses: readonly string[];
  readonly #packed: PackedWords;
  readonly #grouper: FamilyGrouper;
  readonly #feedback: Uint16Array;
  readonly #letters: Letters[] = [];

  constructor(kind: GridFeedback, language: Language, guesses: readonly string[], packed: PackedWords) {
    this.#kind = kind;
    this.#language = language;
    this.#guesses = guesses;
    this.#packed = packed;
    this.#grouper = new FamilyGrouper(packed.won + 1);
    this.#feedback = new Uint16Array(packed.accents.length);
  }

  /** The families that a guess leaves, without the words that it wins. */
  unsolved(guess: number, words: readonly number[]): { words: number[] }[] {
    const packed = this.#packed;
    if (!packed.hasExactMarks(words)) return this.#unsolvedByLetters(guess, words);
    packed.writeFeedback(guess, words, this.#feedback);
    const families = this.#grouper.group(words, this.#feedback).filter(({ clue }) => clue !== packed.won);
    if (packed.exact) return families;
    // A right letter shows its accent, which may divide a family further.
    return families.flatMap((family) => {
      const right = rightPlaces(family.clue);
      const showsAccent = family.words.length > 1 && family.words.some((word) => (packed.accents[word] ?? 0) & right);
      return showsAccent ? this.#unsolvedByLetters(guess, family.words) : family;
    });
  }

  /** Whether a guess wins some of the words or tells some apart. */
  narrows(guess: number, words: readonly number[]): boolean {
    if (this.#packed.hasExactMarks(words)) {
      const feedback = this.#feedback;
      this.#packed.writeFeedback(guess, words, feedback);
      if (words.some((_, at) => feedback[at] !== feedback[0])) return true;
    }
    // Comparing letters is slow, and a small sample nearly always shows that a guess narrows the words.
    if (words.length > MANY_WORDS && this.narrows(guess, words.slice(0, MANY_WORDS / 10))) return true;
    return this.unsolved(guess, words)[0]?.words.length !== words.length;
  }

  lettersOf(guess: number): Letters {
    this.#letters[guess] ??= this.#language.split(this.#guesses[guess] as string);
    return this.#letters[guess];
  }

  #unsolvedByLetters(guess: number, words: readonly number[]): { words: number[] }[] {
    const letters = this.lettersOf(guess);
    this.steps += STEPS.perUnpackedWord * words.length;
    const families = familiesOf(words, (word) => feedbackOf(this.#kind, letters, this.lettersOf(word), this.#language));
    return families.filter(({ hit }) => !hit);
  }
}

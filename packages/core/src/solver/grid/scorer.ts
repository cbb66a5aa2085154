import type { GridFeedback } from "../../engine/feedback.ts";
import { bitCount } from "../bit-count.ts";
import { type PackedWords, rightPlaces } from "./packed-words.ts";

/** The most words that a guess is scored on. */
export const MAX_SAMPLE = 2500;
const ROUNDING = 1e-9;

/**
 * Estimates the cost of a family of `size` words with `left` attempts. Tiles is nearly always won, so its cost is
 * guesses. Learndle's is mostly words lost: two attempts find about the square root of a family.
 */
function estimate(kind: GridFeedback, size: number, left: number): number {
  if (size === 0) return 0;
  if (left <= 1) return 4 * (size - 1) + 1;
  if (kind === "in-place") return 50 * (size - size ** (1 - 1 / left)) + size;
  return 2 * size - 1 + 0.1 * (size - 2) * Math.log2(size);
}

/**
 * The same in hard mode, where only the `open` places, not yet right, can try new letters. Families that were played
 * out at five and seven letters cost about this much. With one place open, words can only be tried one by one.
 */
function hardEstimate(size: number, left: number, open: number): number {
  if (size <= 1 || left <= 1) return estimate("right-or-elsewhere", size, left);
  const lost = open === 1 ? Math.max(0, size - left) : 0;
  return 2 * size - 1 + (0.55 / open) * (size - 2) * Math.log2(size) + 5 * lost;
}

/** Scores a guess by the families that it leaves, without looking further. Lower is better. */
export class Scorer {
  readonly #kind: GridFeedback;
  readonly #packed: PackedWords;
  readonly #clues = new Uint16Array(MAX_SAMPLE);
  readonly #sizes: Int32Array;
  readonly #costs: Float64Array[] = [];
  readonly #hard: boolean;
  /** How many sizes a family can have, 0 included. */
  readonly #rowLength: number;
  /** For each feedback, where its row of `costs` starts. */
  readonly #rowStarts: Int32Array;

  constructor(kind: GridFeedback, packed: PackedWords, hard: boolean) {
    this.#kind = kind;
    this.#packed = packed;
    this.#hard = hard;
    this.#sizes = new Int32Array(packed.won + 1);
    this.#rowLength = Math.min(packed.accents.length, MAX_SAMPLE) + 1;
    this.#rowStarts = new Int32Array(packed.won + 1);
    if (hard) {
      for (let feedback = 0; feedback < packed.won; feedback++)
        this.#rowStarts[feedback] = (packed.length - bitCount(rightPlaces(feedback)) - 1) * this.#rowLength;
    }
  }

  /** The estimate for each size of family. In hard mode there is a row of them for one open place, for two, and so on. */
  costs(left: number): Float64Array {
    // More attempts than six would hardly change the estimates, so they share one table.
    const attempts = Math.min(left, 6);
    const row = this.#rowLength;
    this.#costs[attempts] ??= this.#hard
      ? new Float64Array(row * this.#packed.length).map((_, at) =>
          hardEstimate(at % row, attempts, Math.floor(at / row) + 1),
        )
      : new Float64Array(row).map((_, size) => estimate(this.#kind, size, attempts));
    return this.#costs[attempts];
  }

  /** `left` is the attempts after this guess. */
  score(guess: number, words: readonly number[], left: number): number {
    const clues = this.#clues;
    const sizes = this.#sizes;
    const rowStarts = this.#rowStarts;
    const costs = this.costs(left);
    const count = words.length;
    this.#packed.writeFeedback(guess, words, clues);
    for (let at = 0; at < count; at++) (sizes[clues[at] as number] as number)++;
    sizes[this.#packed.won] = 0;
    let score = 0;
    for (let at = 0; at < count; at++) {
      const clue = clues[at] as number;
      score += costs[(rowStarts[clue] as number) + (sizes[clue] as number)] as number;
      sizes[clue] = 0;
    }
    return score;
  }

  /** Whether no two of the words give a guess the same feedback. */
  tellsApart(guess: number, words: readonly number[]): boolean {
    const [clues, sizes] = [this.#clues, this.#sizes];
    this.#packed.writeFeedback(guess, words, clues);
    let different = 0;
    while (different < words.length && (sizes[clues[different] as number] as number)++ === 0) different++;
    for (let at = 0; at < different; at++) sizes[clues[at] as number] = 0;
    return different === words.length;
  }

  /** The score of a guess that is one of the words and tells the rest apart, but for one pair that can still be won. */
  nearlyPerfect(count: number, left: number): number {
    const costs = this.costs(left);
    const [single, pair] = [costs[1] as number, costs[2] as number];
    return (count - 3) * single + (left > 1 ? pair : 2 * single) + ROUNDING;
  }
}

/** The few moves with the lowest scores so far. Of equals, the first offered comes first. */
export class Ranking {
  readonly moves: number[] = [];
  readonly #scores: number[] = [];
  readonly #room: number;

  constructor(room: number) {
    this.#room = room;
  }

  get bestScore(): number {
    return this.#scores[0] ?? Infinity;
  }

  offer(move: number, score: number): void {
    let at = this.moves.length;
    while (at > 0 && score < (this.#scores[at - 1] as number) - ROUNDING) at--;
    if (at === this.#room || this.moves.includes(move)) return;
    this.moves.splice(at, 0, move);
    this.#scores.splice(at, 0, score);
    if (this.moves.length > this.#room) {
      this.moves.pop();
      this.#scores.pop();
    }
  }
}

import type { GridFeedback } from "../../games/feedback.ts";
import type { PackedWords } from "./packed-words.ts";

/** The most words that a guess is scored on. */
export const MAX_SAMPLE = 2500;
const ROUNDING = 1e-9;

/**
 * A guide to what a family of this size will cost with so many attempts left. Tiles is nearly always won, so its cost
 * is guesses. Learndle's is mostly words lost: two attempts find about the square root of a family.
 */
function estimate(kind: GridFeedback, size: number, left: number): number {
  if (size === 0) return 0;
  if (left <= 1) return 4 * (size - 1) + 1;
  if (kind === "in-place") return 50 * (size - size ** (1 - 1 / left)) + size;
  return 2 * size - 1 + 0.1 * (size - 2) * Math.log2(size);
}

/** Scores a guess by the families that it leaves, without looking further. Lower is better. */
export class Scorer {
  readonly #kind: GridFeedback;
  readonly #packed: PackedWords;
  readonly #clues = new Uint16Array(MAX_SAMPLE);
  readonly #sizes: Int32Array;
  readonly #costs: Float64Array[] = [];

  constructor(kind: GridFeedback, packed: PackedWords) {
    this.#kind = kind;
    this.#packed = packed;
    this.#sizes = new Int32Array(packed.won + 1);
  }

  /** The estimate for each size of family. */
  costs(left: number): Float64Array {
    // No game needs more attempts than this to be judged by.
    const attempts = Math.min(left, 6);
    this.#costs[attempts] ??= new Float64Array(MAX_SAMPLE + 1).map((_, size) => estimate(this.#kind, size, attempts));
    return this.#costs[attempts];
  }

  /** `left` is the attempts after this guess. */
  score(guess: number, words: readonly number[], left: number): number {
    const clues = this.#clues;
    const sizes = this.#sizes;
    const costs = this.costs(left);
    const count = words.length;
    this.#packed.writeFeedback(guess, words, clues);
    for (let at = 0; at < count; at++) (sizes[clues[at] as number] as number)++;
    sizes[this.#packed.won] = 0;
    let score = 0;
    for (let at = 0; at < count; at++) {
      const clue = clues[at] as number;
      score += costs[sizes[clue] as number] as number;
      sizes[clue] = 0;
    }
    return score;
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

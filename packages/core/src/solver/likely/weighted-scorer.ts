import type { GridFeedback } from "../../engine/feedback.ts";
import type { PackedWords } from "../grid/packed-words.ts";

/** What a lost game costs, in guesses. It is small, so that no guess is spent on ruling out a very unlikely word. */
export const LOSS = 20;
/** The guesses that Tiles needs for each bit of doubt beyond the first. */
const GUESSES_PER_BIT = 0.12;

/**
 * Estimates a family's cost with `left` attempts, from its total weight, the weight of its likeliest word and its
 * entropy in bits. With equal weights it follows the estimate in grid/scorer.ts.
 */
function estimate(kind: GridFeedback, total: number, likeliest: number, bits: number, left: number): number {
  if (left <= 1) return total + LOSS * (total - likeliest);
  const guesses = 2 * total - likeliest + GUESSES_PER_BIT * total * Math.max(0, bits - 1);
  return kind === "in-place" ? guesses + LOSS * total * (1 - 2 ** (-bits / left)) : guesses;
}

/** Scores a guess by the families that it leaves, each word counting by its weight. Lower is better. */
export class WeightedScorer {
  readonly #kind: GridFeedback;
  readonly #packed: PackedWords;
  readonly #weights: Float64Array;
  /** Each weight times its logarithm, from which a family's entropy follows by a sum. */
  readonly #weightedLogs: Float64Array;
  readonly #feedback: Uint16Array;
  /** By feedback: the family's total weight, and the sum of its weighted logarithms. */
  readonly #totals: Float64Array;
  readonly #logs: Float64Array;

  constructor(kind: GridFeedback, packed: PackedWords, weights: Float64Array) {
    this.#kind = kind;
    this.#packed = packed;
    this.#weights = weights;
    this.#weightedLogs = weights.map((weight) => weight * Math.log2(weight));
    this.#feedback = new Uint16Array(weights.length);
    this.#totals = new Float64Array(packed.won + 1);
    this.#logs = new Float64Array(packed.won + 1);
  }

  /** `words` has the likeliest first, and `left` is the attempts after this guess. */
  score(guess: number, words: readonly number[], left: number): number {
    const [feedback, totals, logs, weights] = [this.#feedback, this.#totals, this.#logs, this.#weights];
    this.#packed.writeFeedback(guess, words, feedback);
    for (let at = 0; at < words.length; at++) {
      const family = feedback[at] as number;
      const word = words[at] as number;
      (totals[family] as number) += weights[word] as number;
      (logs[family] as number) += this.#weightedLogs[word] as number;
    }
    let score = 0;
    for (let at = 0; at < words.length; at++) {
      const family = feedback[at] as number;
      const total = totals[family] as number;
      if (total === 0) continue;
      if (family !== this.#packed.won) {
        const likeliest = weights[words[at] as number] as number;
        const bits = total === likeliest ? 0 : Math.log2(total) - (logs[family] as number) / total;
        score += estimate(this.#kind, total, likeliest, bits, left);
      }
      totals[family] = 0;
      logs[family] = 0;
    }
    return score;
  }
}

import type { GridFeedback } from "../../engine/feedback.ts";
import { FamilyGrouper } from "../family-grouper.ts";
import type { PackedWords } from "../grid/packed-words.ts";
import { MAX_SAMPLE, Ranking } from "../grid/scorer.ts";
import { Shortlist } from "../grid/shortlist.ts";
import type { Branch, SearchSpace, Split } from "../search.ts";
import { STEPS } from "../steps.ts";
import { LOSS, WeightedScorer } from "./weighted-scorer.ts";

/** How many guesses are scored in full for the current turn, and for each later turn in the search. */
const SHORTLIST = { now: 400, later: 30 };
/** The shortlist ignores weights, so it is given only words with at least this share of the likeliest word's weight. */
const SHORTLIST_WEIGHT = 0.02;
/** The extra steps that weights and a logarithm cost for each scored word, on top of `STEPS.perScoredWord`. */
const STEPS_PER_WEIGHT = 10;

/**
 * Learndle and Tiles where some secrets are likelier than others. Words are numbered from the likeliest down, and every
 * branch keeps that order. The cost is the guesses made, with `LOSS` for a game lost, times each word's weight.
 */
export class LikelySpace implements SearchSpace {
  steps = 0;
  readonly #packed: PackedWords;
  readonly #weights: Float64Array;
  readonly #guesses: readonly number[];
  readonly #shortlist: Shortlist;
  readonly #scorer: WeightedScorer;
  readonly #grouper: FamilyGrouper;
  readonly #feedback: Uint16Array;

  /** `weights` has one for each of the packed secrets. */
  constructor(kind: GridFeedback, packed: PackedWords, weights: Float64Array) {
    this.#packed = packed;
    this.#weights = weights;
    this.#guesses = Array.from({ length: packed.parts.length / packed.length }, (_, guess) => guess);
    this.#shortlist = new Shortlist(packed);
    this.#scorer = new WeightedScorer(kind, packed, weights);
    this.#grouper = new FamilyGrouper(packed.won + 1);
    this.#feedback = new Uint16Array(weights.length);
  }

  moves(branch: Branch, width: number): number[] {
    return this.#bestMoves(branch, width, SHORTLIST.later);
  }

  /** Like `moves`, but with the longer shortlist of the current turn. */
  firstMoves(branch: Branch, width: number): number[] {
    return this.#bestMoves(branch, width, SHORTLIST.now);
  }

  split(move: number, { words, left }: Branch): Split {
    this.steps += STEPS.perGridWord * words.length + STEPS.perCall;
    this.#packed.writeFeedback(move, words, this.#feedback);
    const unsolved = this.#grouper.group(words, this.#feedback).filter(({ clue }) => clue !== this.#packed.won);
    return { cost: this.#total(words), branches: unsolved.map((family) => ({ words: family.words, left: left - 1 })) };
  }

  /** At best the likeliest word is guessed at once, and the rest on the next attempt. */
  floor({ words, left }: Branch): number {
    const total = this.#total(words);
    return total + (total - this.#weightOf(words[0] as number)) * (left === 1 ? LOSS : 1);
  }

  isSettled({ words, left }: Branch): boolean {
    return left <= 1 || words.length <= 2;
  }

  #bestMoves(branch: Branch, width: number, shortlist: number): number[] {
    const { words, left } = branch;
    const likeliest = words[0] as number;
    if (this.isSettled(branch)) return [likeliest];
    const { length } = this.#packed;
    const sample = words.slice(0, MAX_SAMPLE);
    const likely = sample.filter((word) => this.#weightOf(word) >= SHORTLIST_WEIGHT * this.#weightOf(likeliest));
    const ranking = new Ranking(width);
    const rank = (moves: readonly number[]): void => {
      const perWord = length + STEPS.perScoredWord + STEPS_PER_WEIGHT;
      this.steps += moves.length * (sample.length + STEPS.wordsPerScore) * perWord;
      for (const move of moves) ranking.offer(move, this.#scorer.score(move, sample, left - 1));
    };

    rank([likeliest, ...this.#shortlist.pick(likely, likely, shortlist)]);
    // A guess that cannot win leaves every word at least one more attempt.
    if (ranking.bestScore <= this.#total(sample)) return ranking.moves;
    this.steps += this.#guesses.length * length * 2;
    rank(this.#shortlist.pick(this.#guesses, likely.length > 2 ? likely : sample, shortlist));
    // A guess that tells nothing may be a repeat. Any word that fits tells something.
    const useful = ranking.moves.filter((move) => this.split(move, branch).branches[0]?.words.length !== words.length);
    return useful.length > 0 ? useful : [likeliest];
  }

  #weightOf(word: number): number {
    return this.#weights[word] as number;
  }

  #total(words: readonly number[]): number {
    return words.reduce((total, word) => total + this.#weightOf(word), 0);
  }
}

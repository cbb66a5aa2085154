import type { Language } from "../words/language.ts";
import { familiesOf, type GridGame, groupBy, type Letters, outcomeOf } from "./outcome.ts";
import { PackedWords } from "./packed-words.ts";
import type { Branch, Puzzle, Split } from "./search.ts";
import { Shortlist } from "./shortlist.ts";

/** A lost game costs more than any number of guesses saved. */
export const LOSS = 1_000_000;
/** Guesses are ranked on an even sample of a longer list. */
const MAX_SAMPLE = 2500;

export interface GridOptions {
  readonly game: GridGame;
  readonly language: Language;
  /** Different words of one length, which may be the secret. */
  readonly words: readonly string[];
  /** Further words of that length to guess. */
  readonly guesses: readonly string[];
  /** How many guesses get a close look at each turn. */
  readonly shortlist: number;
  /** Plan to guess only words that still fit, which hard mode always allows. */
  readonly hard?: boolean;
}

function sampleOf(words: readonly number[]): readonly number[] {
  const stride = Math.ceil(words.length / MAX_SAMPLE);
  return stride === 1 ? words : words.filter((_, at) => at % stride === 0);
}

/** A guide to what a family of this size will cost with so many attempts left. Only the order of sums matters. */
function estimate(game: GridGame, size: number, left: number): number {
  if (size === 0) return 0;
  if (left <= 1) return 4 * (size - 1) + 1;
  if (game === "learndle") return 50 * (size - size ** (1 - 1 / left)) + size;
  return 2 * size - 1 + 0.1 * size * Math.log2(size) * (1 - 2 / size);
}

/** Learndle and Tiles. A move is a guess's number, and the cost is the guesses made, with `LOSS` for each word lost. */
export class GridPuzzle implements Puzzle {
  steps = 0;
  /** The word that each move stands for. Those that may be the secret come first, so the two share numbers. */
  readonly guesses: readonly string[];
  readonly #options: GridOptions;
  readonly #packed: PackedWords;
  readonly #shortlist: Shortlist;
  readonly #everyMove: readonly number[];
  readonly #clues: Uint16Array;
  readonly #sizes: Int32Array;
  readonly #letters: Letters[] = [];
  readonly #growth = new Map<number, Float64Array>();

  constructor(options: GridOptions) {
    const { game, words, language } = options;
    this.#options = options;
    this.guesses = [...new Set([...words, ...options.guesses])];
    this.#everyMove = this.guesses.map((_, move) => move);
    this.#packed = new PackedWords(game, this.guesses, words.length, language);
    this.#shortlist = new Shortlist(this.#packed);
    this.#clues = new Uint16Array(words.length);
    this.#sizes = new Int32Array(this.#packed.won + 1);
  }

  moves(branch: Branch, width: number): number[] {
    return this.movesAmong(this.#options.hard ? [] : this.#everyMove, branch, width);
  }

  /** As `moves`, from these and the words that fit. */
  movesAmong(others: readonly number[], { words, left }: Branch, width: number): number[] {
    if (left <= 1 || words.length <= 2) return [words[0] as number];
    const sample = sampleOf(words);
    const { shortlist } = this.#options;
    const growth = this.#growthFor(left - 1);
    const ranked: { move: number; score: number }[] = [];
    // With two attempts left the most families is the most wins, so the first move cannot be bettered.
    const room = left === 2 && this.#packed.exact ? 1 : width;

    const rank = (move: number): void => {
      const score = this.#score(move, sample, growth);
      if (ranked.length === room && score >= (ranked[room - 1] as { score: number }).score) return;
      if (ranked.some((other) => other.move === move)) return;
      ranked.splice(ranked.findLastIndex((other) => other.score <= score) + 1, 0, { move, score });
      if (ranked.length > room) ranked.pop();
    };

    this.#shortlist.pick(words, sample, shortlist).forEach(rank);
    const [first] = ranked as [{ move: number; score: number }];
    // A word that fits and leaves no more than one pair is as good as any guess could be.
    const onePair =
      (words.length - 2) * (growth[0] as number) + (left > 2 ? (growth[1] as number) : (growth[0] as number));
    if (sample === words && first.score <= onePair + 1e-9) return [first.move];
    this.steps += others.length * this.#packed.length;
    this.#shortlist.pick(others, sample, shortlist).forEach(rank);
    return ranked.map(({ move }) => move);
  }

  split(move: number, { words, left }: Branch): Split {
    this.steps += 40 * words.length + 100;
    return {
      cost: words.length,
      branches: this.#unsolved(move, words).map((family) => ({ words: family, left: left - 1 })),
    };
  }

  /** At best one word is guessed at once, and the rest on the next attempt. */
  floor({ words, left }: Branch): number {
    if (left === 0) return words.length * LOSS;
    return left === 1 ? words.length + (words.length - 1) * LOSS : 2 * words.length - 1;
  }

  isSettled({ words, left }: Branch): boolean {
    return left <= 1 || words.length <= 2;
  }

  #unsolved(move: number, words: readonly number[]): number[][] {
    if (!this.#packed.exact) {
      const { game, language } = this.#options;
      this.steps += 200 * words.length;
      return familiesOf(words, (word) => outcomeOf(game, this.#lettersOf(move), this.#lettersOf(word), language))
        .filter(({ hit }) => !hit)
        .map((family) => family.words);
    }
    this.#packed.writeClues(move, words, this.#clues);
    let at = 0;
    const families = groupBy(words, () => this.#clues[at++]);
    families.delete(this.#packed.won);
    return [...families.values()];
  }

  #lettersOf(move: number): Letters {
    this.#letters[move] ??= this.#options.language.split(this.guesses[move] as string);
    return this.#letters[move];
  }

  /** The estimates of the families that a move leaves, summed. */
  #score(move: number, words: readonly number[], growth: Float64Array): number {
    const clues = this.#clues;
    const sizes = this.#sizes;
    const count = words.length;
    this.steps += (count + 4) * (this.#packed.length + 2);
    this.#packed.writeClues(move, words, clues);
    let score = 0;
    for (let at = 0; at < count; at++) score += growth[(sizes[clues[at] as number] as number)++] as number;
    if (sizes[this.#packed.won] !== 0) score -= growth[0] as number;
    for (let at = 0; at < count; at++) sizes[clues[at] as number] = 0;
    return score;
  }

  /** What one more word adds to the estimate of a family of each size. */
  #growthFor(left: number): Float64Array {
    const { game, words } = this.#options;
    const growth =
      this.#growth.get(left) ??
      new Float64Array(Math.min(words.length, MAX_SAMPLE)).map(
        (_, size) => estimate(game, size + 1, left) - estimate(game, size, left),
      );
    this.#growth.set(left, growth);
    return growth;
  }
}

import type { GridFeedback } from "../../engine/feedback.ts";
import type { Language } from "../../words/language.ts";
import { evenSample } from "../even-sample.ts";
import type { Branch, SearchSpace, Split } from "../search.ts";
import { STEPS } from "../steps.ts";
import { GridRules } from "./grid-rules.ts";
import { GuessImprover } from "./guess-improver.ts";
import { PackedWords } from "./packed-words.ts";
import { MAX_SAMPLE, Ranking, Scorer } from "./scorer.ts";
import { Shortlist } from "./shortlist.ts";

/** The places of a letter are packed into a byte. */
export const MAX_GRID_LENGTH = 8;
/** A lost game costs more than any number of guesses saved. */
export const LOSS = 1_000_000;
/** How many of the best words are each improved into a made-up guess. */
const INVENTIONS = 8;
/** With more words than this, hardly any one of them tells all the others apart, and looking for one is slow. */
const MAX_TOLD_APART = 40;

export interface GridOptions {
  readonly kind: GridFeedback;
  readonly language: Language;
  /** Different words of one length, which may be the secret. */
  readonly words: readonly string[];
  /** Further words of that length to guess. */
  readonly guesses: readonly string[];
  /** How many guesses are scored in full at each turn. */
  readonly shortlist: number;
  /** Or this many for each move that the search asks for, if that is more. */
  readonly shortlistPerMove?: number;
  /** For later turns, plan to guess only words that still fit, which hard mode always allows. */
  readonly fittingOnly?: boolean;
  /** Score families by what they would cost in hard mode. `HardSpace` keeps to its rule. */
  readonly scoresHard?: boolean;
  /** In Learndle, also guess strings that are not words. */
  readonly invent?: boolean;
}

/** Learndle and Tiles. A move is a guess's number, and the cost is the guesses made, with `LOSS` for each word lost. */
export class GridSpace implements SearchSpace {
  /** The guess that each move stands for. The words that may be the secret come first, so the two share numbers. */
  readonly guesses: string[];
  /** The moves that are not made up. */
  readonly realWords: readonly number[];
  readonly packed: PackedWords;
  readonly #options: GridOptions;
  readonly #shortlist: Shortlist;
  readonly #scorer: Scorer;
  readonly #rules: GridRules;
  readonly #improver: GuessImprover | undefined;
  readonly #invented = new Map<string, number>();
  #steps = 0;

  constructor(options: GridOptions) {
    const { kind, words, language } = options;
    this.#options = options;
    this.guesses = [...new Set([...words, ...options.guesses])];
    this.realWords = this.guesses.map((_, move) => move);
    const packed = new PackedWords(kind, this.guesses, words.length, language);
    this.packed = packed;
    this.#shortlist = new Shortlist(packed);
    this.#scorer = new Scorer(kind, packed, options.scoresHard ?? false);
    this.#rules = new GridRules(kind, language, this.guesses, packed);
    this.#improver =
      options.invent && kind === "in-place" && packed.exact ? new GuessImprover(packed, words.length) : undefined;
  }

  get steps(): number {
    return this.#steps + this.#rules.steps;
  }

  moves(branch: Branch, width: number): number[] {
    // Every guess narrows the words, so a branch with fewer than all of them belongs to a later turn.
    const isLater = branch.words.length < this.#options.words.length;
    return this.movesAmong(this.#options.fittingOnly && isLater ? [] : this.realWords, branch, width);
  }

  split(move: number, { words, left }: Branch): Split {
    this.#steps += STEPS.perGridWord * words.length + STEPS.perCall;
    const branches = this.#rules.unsolved(move, words).map((family) => ({ words: family.words, left: left - 1 }));
    return { cost: words.length, branches };
  }

  /** At best one word is guessed at once, and the rest on the next attempt. */
  floor({ words, left }: Branch): number {
    if (left === 0) return words.length * LOSS;
    return left === 1 ? words.length + (words.length - 1) * LOSS : 2 * words.length - 1;
  }

  /** Only a word that fits and tells all the others apart can reach the floor. */
  tighterFloor(branch: Branch): number {
    const { words } = branch;
    const { length } = this.packed;
    if (words.length > MAX_TOLD_APART || !this.packed.isExactFor(words)) return this.floor(branch);
    this.#steps += words.length * (words.length + STEPS.wordsPerScore) * length;
    return this.floor(branch) + (words.some((move) => this.#scorer.tellsApart(move, words)) ? 0 : 1);
  }

  isSettled({ words, left }: Branch): boolean {
    return left <= 1 || words.length <= 2;
  }

  /** As `moves`, from the words that fit and these `others`. */
  movesAmong(others: readonly number[], branch: Branch, width: number): number[] {
    const { words, left } = branch;
    if (this.isSettled(branch)) return [words[0] as number];
    const { length } = this.packed;
    const exact = this.packed.isExactFor(words);
    const sample = evenSample(words, MAX_SAMPLE);
    // With two attempts left, the guess that makes the most families wins most often, so only the best score is needed.
    const room = left === 2 && exact ? 1 : width;
    const shortlist = Math.max(this.#options.shortlist, (this.#options.shortlistPerMove ?? 0) * width);
    const ranking = new Ranking(this.#improver ? Math.max(room, INVENTIONS) : room);
    const rank = (moves: readonly number[]): void => {
      this.#steps += moves.length * (sample.length + STEPS.wordsPerScore) * (length + STEPS.perScoredWord);
      for (const move of moves) ranking.offer(move, this.#scorer.score(move, sample, left - 1));
    };

    rank(this.#shortlist.pick(words, sample, shortlist));
    // A word that fits and leaves no more than one pair is as good as any guess could be.
    if (exact && sample === words && ranking.bestScore <= this.#scorer.nearlyPerfect(words.length, left - 1)) {
      return ranking.moves.slice(0, 1);
    }
    this.#steps += others.length * length;
    rank(this.#shortlist.pick(others, sample, shortlist));
    rank(this.#inventFrom(ranking.moves.slice(0, INVENTIONS), sample, left));
    // A guess that tells nothing may be a repeat. Any word that fits tells something.
    const useful = ranking.moves.slice(0, room).filter((move) => this.#rules.narrows(move, words));
    return useful.length > 0 ? useful : [words[0] as number];
  }

  #inventFrom(moves: readonly number[], words: readonly number[], left: number): number[] {
    const { alphabet, length } = this.packed;
    const improver = this.#improver;
    if (improver === undefined) return [];
    this.#steps += moves.length * (words.length + STEPS.wordsPerImprovement) * length * STEPS.perImprovedPlace;
    return moves.flatMap((move) => {
      const keys = this.#rules.lettersOf(move).map((letter) => alphabet.spell(letter).keys[0] as number);
      improver.improve(keys, words, this.#scorer.costs(left - 1));
      const guess = keys.map((key) => alphabet.keys[key]).join("");
      if (guess === this.guesses[move] || this.#options.language.count(guess) !== length) return [];
      if (!this.#invented.has(guess)) {
        this.#invented.set(guess, this.guesses.push(guess) - 1);
        this.packed.add(keys);
      }
      return [this.#invented.get(guess) as number];
    });
  }
}

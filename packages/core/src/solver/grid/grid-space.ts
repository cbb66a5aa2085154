import type { GridFeedback } from "../../games/feedback.ts";
import type { Language, Letters } from "../../words/language.ts";
import { FamilyGrouper } from "../family-grouper.ts";
import { familiesOf, feedbackOf } from "../feedback.ts";
import type { Branch, SearchSpace, Split } from "../search.ts";
import { STEPS } from "../steps.ts";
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

export interface GridOptions {
  readonly kind: GridFeedback;
  readonly language: Language;
  /** Different words of one length, which may be the secret. */
  readonly words: readonly string[];
  /** Further words of that length to guess. */
  readonly guesses: readonly string[];
  /** How many guesses get a close look at each turn. */
  readonly shortlist: number;
  /** Plan to guess only words that still fit, which hard mode always allows. */
  readonly hard?: boolean;
  /** In Learndle, also guess strings that are not words. */
  readonly invent?: boolean;
}

function sampleOf(words: readonly number[]): readonly number[] {
  const stride = Math.ceil(words.length / MAX_SAMPLE);
  return stride === 1 ? words : words.filter((_, at) => at % stride === 0);
}

/** Learndle and Tiles. A move is a guess's number, and the cost is the guesses made, with `LOSS` for each word lost. */
export class GridSpace implements SearchSpace {
  steps = 0;
  /** The guess that each move stands for. The words that may be the secret come first, so the two share numbers. */
  readonly guesses: string[];
  readonly #options: GridOptions;
  readonly #packed: PackedWords;
  readonly #shortlist: Shortlist;
  readonly #scorer: Scorer;
  readonly #grouper: FamilyGrouper;
  readonly #improver: GuessImprover | undefined;
  readonly #invented = new Map<string, number>();
  readonly #realWords: readonly number[];
  readonly #clues: Uint16Array;
  readonly #letters: Letters[] = [];

  constructor(options: GridOptions) {
    const { kind, words, language } = options;
    this.#options = options;
    this.guesses = [...new Set([...words, ...options.guesses])];
    this.#realWords = this.guesses.map((_, move) => move);
    const packed = new PackedWords(kind, this.guesses, words.length, language);
    this.#packed = packed;
    this.#shortlist = new Shortlist(packed);
    this.#scorer = new Scorer(kind, packed);
    this.#grouper = new FamilyGrouper(packed.won + 1);
    this.#improver =
      options.invent && kind === "in-place" && packed.exact ? new GuessImprover(packed, words.length) : undefined;
    this.#clues = new Uint16Array(words.length);
  }

  moves(branch: Branch, width: number): number[] {
    return this.#bestMoves(this.#options.hard ? [] : this.#realWords, branch, width);
  }

  /** As `moves`, for the turn at hand, at which even hard mode allows all the guesses given. */
  firstMoves(branch: Branch, width: number): number[] {
    return this.#bestMoves(this.#realWords, branch, width);
  }

  split(move: number, { words, left }: Branch): Split {
    this.steps += STEPS.perGridWord * words.length + STEPS.perCall;
    const branches = this.#unsolved(move, words).map((family) => ({ words: family.words, left: left - 1 }));
    return { cost: words.length, branches };
  }

  /** At best one word is guessed at once, and the rest on the next attempt. */
  floor({ words, left }: Branch): number {
    if (left === 0) return words.length * LOSS;
    return left === 1 ? words.length + (words.length - 1) * LOSS : 2 * words.length - 1;
  }

  isSettled({ words, left }: Branch): boolean {
    return left <= 1 || words.length <= 2;
  }

  #bestMoves(others: readonly number[], branch: Branch, width: number): number[] {
    const { words, left } = branch;
    if (this.isSettled(branch)) return [words[0] as number];
    const { exact, length } = this.#packed;
    const sample = sampleOf(words);
    // With two attempts left the most families is the most wins, so the best score cannot be bettered.
    const room = left === 2 && exact ? 1 : width;
    const ranking = new Ranking(this.#improver ? Math.max(room, INVENTIONS) : room);
    const rank = (moves: readonly number[]): void => {
      this.steps += moves.length * (sample.length + STEPS.wordsPerScore) * (length + STEPS.perScoredWord);
      for (const move of moves) ranking.offer(move, this.#scorer.score(move, sample, left - 1));
    };

    rank(this.#shortlist.pick(words, sample, this.#options.shortlist));
    // A word that fits and leaves no more than one pair is as good as any guess could be.
    if (exact && sample === words && ranking.bestScore <= this.#scorer.nearlyPerfect(words.length, left - 1)) {
      return ranking.moves.slice(0, 1);
    }
    this.steps += others.length * length;
    rank(this.#shortlist.pick(others, sample, this.#options.shortlist));
    rank(this.#inventFrom(ranking.moves.slice(0, INVENTIONS), sample, left));
    // A guess that tells nothing may be a repeat. Any word that fits tells something.
    const useful = ranking.moves.slice(0, room).filter((move) => this.#narrows(move, words));
    return useful.length > 0 ? useful : [words[0] as number];
  }

  #inventFrom(moves: readonly number[], words: readonly number[], left: number): number[] {
    const { alphabet, length } = this.#packed;
    const improver = this.#improver;
    if (improver === undefined) return [];
    this.steps += moves.length * (words.length + STEPS.wordsPerImprovement) * length * STEPS.perImprovedPlace;
    return moves.flatMap((move) => {
      const keys = this.#lettersOf(move).map((letter) => alphabet.spell(letter).keys[0] as number);
      improver.improve(keys, words, this.#scorer.costs(left - 1));
      const guess = keys.map((key) => alphabet.keys[key]).join("");
      if (guess === this.guesses[move] || this.#options.language.count(guess) !== length) return [];
      if (!this.#invented.has(guess)) {
        this.#invented.set(guess, this.guesses.push(guess) - 1);
        this.#packed.add(keys);
      }
      return [this.#invented.get(guess) as number];
    });
  }

  #narrows(move: number, words: readonly number[]): boolean {
    if (!this.#packed.exact) return this.#unsolved(move, words)[0]?.words.length !== words.length;
    const clues = this.#clues;
    this.#packed.writeFeedback(move, words, clues);
    return words.some((_, at) => clues[at] !== clues[0]);
  }

  #unsolved(move: number, words: readonly number[]): { words: number[] }[] {
    const { exact, won } = this.#packed;
    if (exact) {
      this.#packed.writeFeedback(move, words, this.#clues);
      return this.#grouper.group(words, this.#clues).filter(({ clue }) => clue !== won);
    }
    const { kind, language } = this.#options;
    const guess = this.#lettersOf(move);
    this.steps += STEPS.perUnpackedWord * words.length;
    return familiesOf(words, (word) => feedbackOf(kind, guess, this.#lettersOf(word), language)).filter(
      ({ hit }) => !hit,
    );
  }

  #lettersOf(move: number): Letters {
    this.#letters[move] ??= this.#options.language.split(this.guesses[move] as string);
    return this.#letters[move];
  }
}

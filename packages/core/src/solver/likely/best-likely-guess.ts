import type { GridFeedback } from "../../engine/feedback.ts";
import type { Language } from "../../words/language.ts";
import { MAX_GRID_LENGTH } from "../grid/grid-space.ts";
import { PackedWords } from "../grid/packed-words.ts";
import { type Effort, Search } from "../search.ts";
import { LikelySpace } from "./likely-space.ts";

/** With more words than this, the steps would run out before a second guess had been followed to the end. */
const MAX_SEARCHED = 1500;
const EFFORT: Effort = { widths: [1, 2], steps: (words) => (words > MAX_SEARCHED ? 0 : 20_000_000) };
/** How many guesses for the current turn are played out to the end, if the steps last. */
const FIRST_MOVES = 16;

/** A turn of a grid game whose possible secrets are not equally likely. */
export interface LikelyPosition {
  readonly kind: GridFeedback;
  readonly language: Language;
  /** The different words that still fit: at least one, all of one length, in lower case. */
  readonly candidates: readonly string[];
  /** Each candidate's chance of being the secret, above 0 and on any scale. */
  readonly weights: readonly number[];
  /** Further words of that length that may be played. A candidate always may. */
  readonly guesses: readonly string[];
  /** The attempts left, this one included. */
  readonly left: number;
}

/**
 * The guess that leaves the fewest expected guesses, with a loss counting as `LOSS` of them, as far as a search of a
 * fixed number of steps can tell. The same position always gets the same guess.
 * @throws RangeError if the position is not as `LikelyPosition` describes.
 */
export function bestLikelyGuess(position: LikelyPosition): string {
  checkPosition(position);
  const { kind, language, candidates, weights, left } = position;
  const weighted = candidates.map((word, at) => ({ word, weight: weights[at] as number }));
  weighted.sort((a, b) => b.weight - a.weight);
  const heaviest = weighted[0]?.weight as number;
  const guesses = [...new Set([...weighted.map(({ word }) => word), ...position.guesses])];
  const packed = new PackedWords(kind, guesses, candidates.length, language);
  const shares = Float64Array.from(weighted, ({ weight }) => weight / heaviest);
  const space = new LikelySpace(kind, packed, shares);
  const branch = { words: candidates.map((_, word) => word), left };
  return guesses[new Search(space, EFFORT).chooseAmong(space.firstMoves(branch, FIRST_MOVES), branch)] as string;
}

function checkPosition({ language, candidates, weights, guesses, left }: LikelyPosition): void {
  if (candidates[0] === undefined) throw new RangeError("There must be at least one candidate.");
  if (new Set(candidates).size < candidates.length) throw new RangeError("The candidates must all differ.");
  if (weights.length !== candidates.length || !weights.every((weight) => weight > 0 && weight < Infinity))
    throw new RangeError("Each candidate must have one finite weight above 0.");
  if (!(left >= 1)) throw new RangeError("There must be at least one attempt left.");
  const length = language.count(candidates[0]);
  if (length > MAX_GRID_LENGTH)
    throw new RangeError(`A word may have at most ${MAX_GRID_LENGTH} letters, not ${length}.`);
  const misfit = [...candidates, ...guesses].find((word) => language.count(word) !== length);
  if (misfit !== undefined) throw new RangeError(`Every word must have ${length} letters, and "${misfit}" does not.`);
}

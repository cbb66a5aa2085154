/** Words that still fit, by their numbers in a space, and how much of the allowance is left. */
export interface Branch {
  readonly words: readonly number[];
  readonly left: number;
}

/** What a move costs at once, over all the words, and the branches in which play goes on or is lost. */
export interface Split {
  readonly cost: number;
  readonly branches: Branch[];
}

/** A game as the search sees it: moves and words are numbers, and the aim is the least cost summed over the words. */
export interface SearchSpace {
  /** Roughly how many steps all calls so far have taken, as steps.ts counts them. */
  readonly steps: number;
  /** The most promising moves, best first: at least one, and at most `width`. Only asked of two words or more. */
  moves(branch: Branch, width: number): number[];
  split(move: number, branch: Branch): Split;
  /** No strategy costs less. */
  floor(branch: Branch): number;
  /** Whether the first of `moves` is sure to cost just `floor`, so that there is nothing to search. */
  isSettled(branch: Branch): boolean;
}

export interface Effort {
  /** How many moves to try at each turn, in ever wider passes. With none, the most promising move is played. */
  readonly widths: readonly number[];
  /** The steps that one choice among so many words may take. The last pass to finish decides. */
  steps(words: number): number;
}

/** What is known of a branch. Until a `move` is found, `cost` is only a floor. */
interface Finding {
  readonly moves: readonly number[];
  cost: number;
  move?: number;
}

const MAX_FINDINGS = 300_000;

/** Two branches with one fingerprint could make a choice worse, but not a result untrue: games are played out. */
function fingerprint({ words, left }: Branch): number {
  let low = Math.min(left, 1000);
  let high = words.length;
  for (const word of words) {
    low = Math.imul(low ^ (low >>> 15), 0x85ebca6b) + word;
    high = Math.imul(high ^ (high >>> 13) ^ word, 0xc2b2ae35);
  }
  return (high >>> 12) * 2 ** 32 + (low >>> 0);
}

/** Branch and bound over the best few moves of every turn. */
class Pass {
  readonly #space: SearchSpace;
  readonly #width: number;
  readonly #findings = new Map<number, Finding>();
  #lastStep = 0;

  constructor(space: SearchSpace, width: number) {
    this.#space = space;
    this.#width = width;
  }

  recall(branch: Branch): number | undefined {
    return this.#findings.get(fingerprint(branch))?.move;
  }

  /** The cheapest of these moves. If the steps run out, the cheapest of those that were followed to the end. */
  best(branch: Branch, moves: readonly number[], lastStep: number): number | undefined {
    this.#lastStep = lastStep;
    return this.#cheapest(branch, moves, Infinity).move;
  }

  #cheapest(branch: Branch, moves: readonly number[], limit: number): { cost: number; move?: number } {
    const floor = this.#space.floor(branch);
    let cost = limit;
    let best: number | undefined;
    for (const move of moves) {
      const moveCost = this.#costOfMove(move, branch, cost);
      if (moveCost < cost) [cost, best] = [moveCost, move];
      if (cost <= floor || this.#isSpent()) break;
    }
    return { cost, move: best };
  }

  /** Exact if below `limit`. */
  #costOfMove(move: number, branch: Branch, limit: number): number {
    const space = this.#space;
    const split = space.split(move, branch);
    const open: Branch[] = [];
    let cost = split.cost;
    for (const next of split.branches) {
      cost += space.floor(next);
      if (!space.isSettled(next)) open.push(next);
    }
    if (cost >= limit) return cost;
    for (const next of open.sort((a, b) => a.left - b.left || b.words.length - a.words.length)) {
      cost -= space.floor(next);
      cost += this.#costOf(next, limit - cost);
      if (cost >= limit) break;
    }
    return cost;
  }

  /** Exact if below `limit`. */
  #costOf(branch: Branch, limit: number): number {
    const key = fingerprint(branch);
    const known = this.#findings.get(key);
    if (known && (known.move !== undefined || known.cost >= limit)) return known.cost;
    if (this.#isSpent()) return Infinity;
    const moves = known?.moves ?? this.#space.moves(branch, this.#width);
    const { cost, move } = this.#cheapest(branch, moves, limit);
    if (this.#isSpent()) return Infinity;
    if (this.#findings.size === MAX_FINDINGS) this.#findings.clear();
    this.#findings.set(key, { moves, cost, move });
    return cost;
  }

  #isSpent(): boolean {
    return this.#space.steps > this.#lastStep;
  }
}

/** Chooses moves in one search space, and remembers what it found for the turns that follow. */
export class Search {
  readonly #space: SearchSpace;
  readonly #effort: Effort;
  readonly #passes: readonly Pass[];
  /** How many moves are weighed for the turn at hand. */
  readonly width: number;

  constructor(space: SearchSpace, effort: Effort) {
    this.#space = space;
    this.#effort = effort;
    this.#passes = effort.widths.map((width) => new Pass(space, width));
    this.width = effort.widths.at(-1) ?? 1;
  }

  choose(branch: Branch): number {
    const space = this.#space;
    if (space.isSettled(branch)) return space.moves(branch, 1)[0] as number;
    return this.#passes.at(-1)?.recall(branch) ?? this.chooseAmong(space.moves(branch, this.width), branch);
  }

  /** `moves` has the most promising first. */
  chooseAmong(moves: readonly number[], branch: Branch): number {
    let best = moves[0] as number;
    if (moves.length === 1) return best;
    const lastStep = this.#space.steps + this.#effort.steps(branch.words.length);
    for (const pass of this.#passes) {
      // With the best so far in front, a pass that is cut short can only improve on it.
      best = pass.best(branch, [best, ...moves.filter((move) => move !== best)], lastStep) ?? best;
    }
    return best;
  }
}

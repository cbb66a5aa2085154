/** How earlier moves restrict later ones, as in hard mode. Only the space that made it can read it. */
export interface Limits {
  /** A 32-bit hash, which is the same only for limits that allow the same moves. */
  fingerprint(): number;
}

/** Words that still fit, by their numbers in a space, and how much of the allowance is left. */
export interface Branch {
  readonly words: readonly number[];
  readonly left: number;
  readonly limits?: Limits;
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
  /** A lower bound on the branch's cost: no strategy costs less. */
  floor(branch: Branch): number;
  /** A tighter lower bound, which takes longer to find. Only asked of branches that are not settled. */
  tighterFloor?(branch: Branch): number;
  /** Whether the first of `moves` is sure to cost just `floor`, so that there is nothing to search. */
  isSettled(branch: Branch): boolean;
}

export interface Effort {
  /** How many moves to try at each turn, in ever wider passes. With none, the most promising move is played. */
  readonly widths: readonly number[];
  /**
   * How many moves each pass tries for the current turn, given the number of words. By default, the last of `widths`.
   */
  firstWidth?(words: number): number;
  /** The steps that one choice may take, given the number of words. The last pass to finish decides. */
  steps(words: number): number;
}

/** What the search has found out about a branch so far. */
interface Finding {
  /**
   * The ranked moves, as many as the widest pass will try. Ranking is the slowest part of a search, so it is done once.
   */
  readonly moves: readonly number[];
  /** The best move that any pass has followed to the end, and its cost. */
  move?: number;
  cost: number;
  /** A pass of this `width` can find nothing cheaper than `floor`. */
  width: number;
  floor: number;
}

/** With no `move`, none was followed to the end for less than the limit, and `cost` is only a floor. */
interface Cheapest {
  readonly cost: number;
  readonly move?: number;
}

const MAX_FINDINGS = 300_000;

/** A hash of a branch. A collision can lead to a worse move, but not to a false result, since games are played out. */
function fingerprint({ words, left, limits }: Branch): number {
  let low = Math.min(left, 1000) ^ (limits?.fingerprint() ?? 0);
  let high = words.length;
  for (const word of words) {
    low = Math.imul(low ^ (low >>> 15), 0x85ebca6b) + word;
    high = Math.imul(high ^ (high >>> 13) ^ word, 0xc2b2ae35);
  }
  return (high >>> 12) * 2 ** 32 + (low >>> 0);
}

/**
 * Chooses moves in one search space, by branch and bound over the best few moves of every turn, and remembers what it
 * found for wider passes and for the turns that follow.
 */
export class Search {
  readonly #space: SearchSpace;
  readonly #effort: Effort;
  /** How many moves the widest pass tries at each turn. */
  readonly #widest: number;
  readonly #findings = new Map<number, Finding>();
  #passWidth = 0;
  #lastStep = 0;

  constructor(space: SearchSpace, effort: Effort) {
    this.#space = space;
    this.#effort = effort;
    this.#widest = effort.widths.at(-1) ?? 1;
  }

  choose(branch: Branch): number {
    const space = this.#space;
    if (space.isSettled(branch)) return space.moves(branch, 1)[0] as number;
    const known = this.#findings.get(fingerprint(branch));
    const width = this.#effort.firstWidth?.(branch.words.length) ?? this.#widest;
    if (known?.move === undefined) return this.chooseAmong(space.moves(branch, width), branch);
    const isFinal = known.width >= width && known.floor === known.cost;
    return isFinal ? known.move : this.chooseAmong(inFront(known.move, space.moves(branch, width)), branch);
  }

  /** `moves` has the most promising first. */
  chooseAmong(moves: readonly number[], branch: Branch): number {
    let best = moves[0] as number;
    if (moves.length === 1) return best;
    this.#lastStep = this.#space.steps + this.#effort.steps(branch.words.length);
    for (const width of this.#effort.widths) {
      this.#passWidth = width;
      // The best move so far goes first, so that a pass that runs out of steps can only improve on it.
      best = this.#cheapest(branch, inFront(best, moves), this.#space.floor(branch), Infinity).move ?? best;
      if (this.#isOutOfSteps()) break;
    }
    return best;
  }

  #cheapest(branch: Branch, moves: readonly number[], floor: number, limit: number): Cheapest {
    let cost = Infinity;
    let best: number | undefined;
    for (const move of moves) {
      const bound = Math.min(cost, limit);
      const moveCost = this.#costOfMove(move, branch, bound);
      if (moveCost < bound) best = move;
      cost = Math.min(cost, moveCost);
      if (cost <= floor || this.#isOutOfSteps()) break;
    }
    return { cost, move: best };
  }

  /** Exact if below `limit`, and otherwise a floor. */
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
    open.sort((a, b) => a.left - b.left || b.words.length - a.words.length);
    const floors: number[] = [];
    for (let at = 0; at < open.length && cost < limit; at++) {
      const next = open[at] as Branch;
      const floor = space.tighterFloor?.(next) ?? space.floor(next);
      floors.push(floor);
      cost += floor - space.floor(next);
    }
    for (let at = 0; at < open.length && cost < limit; at++) {
      const floor = floors[at] as number;
      cost -= floor;
      cost += this.#costOf(open[at] as Branch, floor, limit - cost);
    }
    return cost;
  }

  /** Exact if below `limit`, and otherwise a floor. */
  #costOf(branch: Branch, floor: number, limit: number): number {
    if (this.#isOutOfSteps()) return Infinity;
    const finding = this.#findingOf(branch);
    const width = this.#passWidth;
    if (finding.width !== width) [finding.width, finding.floor] = [width, floor];
    const bound = Math.min(limit, finding.cost);
    if (finding.floor >= bound) return finding.floor;
    const { cost, move } = this.#cheapest(branch, finding.moves.slice(0, width), finding.floor, bound);
    if (this.#isOutOfSteps()) return Infinity;
    if (move !== undefined) [finding.move, finding.cost] = [move, cost];
    finding.floor = Math.min(cost, finding.cost);
    return finding.floor;
  }

  #findingOf(branch: Branch): Finding {
    const key = fingerprint(branch);
    let finding = this.#findings.get(key);
    if (finding === undefined) {
      if (this.#findings.size === MAX_FINDINGS) this.#findings.clear();
      finding = { moves: this.#space.moves(branch, this.#widest), move: undefined, cost: Infinity, width: 0, floor: 0 };
      this.#findings.set(key, finding);
    }
    return finding;
  }

  #isOutOfSteps(): boolean {
    return this.#space.steps > this.#lastStep;
  }
}

function inFront(first: number, moves: readonly number[]): number[] {
  return [first, ...moves.filter((move) => move !== first)];
}

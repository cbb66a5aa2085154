import { markTiles } from "../../engine/feedback.ts";
import { hardModeFault } from "../../engine/hard-mode.ts";
import type { Language } from "../../words/language.ts";
import type { Branch, SearchSpace, Split } from "../search.ts";
import { STEPS } from "../steps.ts";
import { type GridOptions, GridSpace } from "./grid-space.ts";
import { HardTurn, OpenGuesses } from "./hard-turn.ts";

function lastTurn({ limits }: Branch): HardTurn | undefined {
  return limits instanceof HardTurn ? limits : undefined;
}

/**
 * Tiles in hard mode, where any word that uses the feedback so far may be guessed, whether or not it fits. A branch's
 * limits are the turn that led to it.
 */
export class HardSpace implements SearchSpace {
  /** The guess that each move stands for. */
  readonly guesses: readonly string[];
  readonly #grid: GridSpace;
  readonly #open: OpenGuesses;
  readonly #language: Language;
  #steps = 0;

  constructor(options: GridOptions) {
    this.#grid = new GridSpace({ ...options, scoresHard: true });
    this.guesses = this.#grid.guesses;
    this.#open = new OpenGuesses(this.#grid.packed, this.#grid.realWords);
    this.#language = options.language;
  }

  get steps(): number {
    return this.#steps + this.#grid.steps;
  }

  moves(branch: Branch, width: number): number[] {
    const grid = this.#grid;
    if (grid.isSettled(branch)) return grid.moves(branch, width);
    const turn = lastTurn(branch);
    const { open, tested } = this.#open.after(turn);
    this.#steps += tested * grid.packed.length;
    const moves = grid.movesAmong(open, branch, width);
    if (grid.packed.exact) return moves;
    const allowed = moves.filter((move) => this.#allows(move, turn));
    return allowed.length > 0 ? allowed : [branch.words[0] as number];
  }

  split(move: number, branch: Branch): Split {
    const { cost, branches } = this.#grid.split(move, branch);
    const limited = ({ words, left }: Branch): Branch => ({
      words,
      left,
      limits: new HardTurn(this.#grid.packed, move, words[0] as number, lastTurn(branch)),
    });
    return { cost, branches: branches.map(limited) };
  }

  floor(branch: Branch): number {
    return this.#grid.floor(branch);
  }

  tighterFloor(branch: Branch): number {
    return this.#grid.tighterFloor(branch);
  }

  isSettled(branch: Branch): boolean {
    return this.#grid.isSettled(branch);
  }

  /** Checks a move by the game's own hard-mode rule, for lists whose packed feedback is only approximate. */
  #allows(move: number, last: HardTurn | undefined): boolean {
    const language = this.#language;
    const lettersOf = (word: number): string[] => language.split(this.guesses[word] as string);
    for (let turn = last; turn !== undefined; turn = turn.before) {
      this.#steps += STEPS.perUnpackedWord;
      const earlier = lettersOf(turn.guess);
      const marks = markTiles(earlier, lettersOf(turn.secret), language);
      if (hardModeFault(lettersOf(move), earlier, marks, language)) return false;
    }
    return true;
  }
}

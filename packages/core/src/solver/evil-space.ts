import type { Branch, SearchSpace, Split } from "./search.ts";

/** Finite, so that the cost of a move shows in what is left, and too large to run out. */
export const EVIL_ALLOWANCE = 500;

/** A game against an opponent who keeps the largest family. The cost is the allowance spent before one word is left. */
export function evilSpace(space: SearchSpace): SearchSpace {
  return {
    get steps(): number {
      return space.steps;
    },
    moves: (branch, width) => space.moves(branch, width),
    split(move, branch): Split {
      const worstFirst = (a: Branch, b: Branch): number => b.words.length - a.words.length || a.left - b.left;
      const [kept] = space.split(move, branch).branches.sort(worstFirst);
      return kept ? { cost: branch.left - kept.left, branches: [kept] } : { cost: 0, branches: [] };
    },
    floor: () => 0,
    isSettled: ({ words }) => words.length <= 1,
  };
}

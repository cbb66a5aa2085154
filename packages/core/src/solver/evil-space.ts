import type { Branch, SearchSpace, Split } from "./search.ts";

/** Too large to run out, but finite, so that a move's cost can be read from how much of it is left. */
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

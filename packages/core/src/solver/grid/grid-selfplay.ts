import type { GridFeedback } from "../../engine/feedback.ts";
import { type EffortName, effortFor, type PlayOut, type SearchBudget } from "../play-out.ts";
import { type Branch, Search } from "../search.ts";
import { GridSpace } from "./grid-space.ts";
import { HardSpace } from "./hard-space.ts";

interface GridBudget extends SearchBudget {
  /** The least number of guesses that are scored in full at each turn. */
  readonly shortlist: Readonly<Record<EffortName, number>>;
  readonly shortlistPerMove?: number;
}

/** How many guesses to try for the current turn. Each is played out on every word, so more words get fewer guesses. */
function firstWidth(most: number, games: number): (words: number) => number {
  return (words) => Math.min(most, Math.max(16, Math.floor(games / words)));
}

/** Tiles' budgets are about the smallest that reach the published optimum with each of a hundred openers. */
const BUDGETS: Readonly<Record<GridFeedback | "hard", GridBudget>> = {
  "in-place": { widths: [2, 10], steps: 5e9, shortlist: { quick: 200, best: 200 } },
  "right-or-elsewhere": {
    widths: [2, 16],
    firstWidth: firstWidth(200, 15_000),
    steps: 5e9,
    shortlist: { quick: 500, best: 300 },
    shortlistPerMove: 10,
  },
  // A guess that looks good may leave a trap such as `_ight`, so the best can be far down the ranking.
  hard: {
    widths: [2, 40],
    firstWidth: firstWidth(140, 30_000),
    steps: 5e9,
    shortlist: { quick: 500, best: 200 },
    shortlistPerMove: 5,
  },
};

export function playOutGrid(kind: GridFeedback, playOut: PlayOut): void {
  const { words, opener, language, hard, effort, report } = playOut;
  const guesses = opener === undefined ? playOut.guesses : [...playOut.guesses, opener];
  const budget = BUDGETS[hard ? "hard" : kind];
  const { shortlistPerMove } = budget;
  const options = { kind, language, words, guesses, shortlist: budget.shortlist[effort], shortlistPerMove };
  const space = hard ? new HardSpace(options) : new GridSpace({ ...options, invent: effort === "best" });
  const search = new Search(space, effortFor(playOut, budget));

  function play(branch: Branch, earlier: readonly string[], move: number): void {
    const played = [...earlier, space.guesses[move] as string];
    const { branches } = space.split(move, branch);
    const goingOn = new Set(branches.flatMap((next) => next.words));
    for (const word of branch.words) {
      const won = !goingOn.has(word);
      if (won || branch.left === 1)
        report({ secret: words[word] as string, guesses: played, won, used: played.length });
    }
    if (branch.left > 1) for (const next of branches) play(next, played, search.choose(next));
  }

  const start = { words: words.map((_, word) => word), left: playOut.allowed };
  play(start, [], opener === undefined ? search.choose(start) : space.guesses.indexOf(opener));
}

import type { GridFeedback } from "../../games/feedback.ts";
import { effortFor, type PlayOut, type SearchBudget } from "../play-out.ts";
import { type Branch, Search } from "../search.ts";
import { GridSpace } from "./grid-space.ts";

/** `shortlist` is how many guesses get a close look at each turn. */
const BUDGETS: Readonly<Record<GridFeedback, SearchBudget & { readonly shortlist: number }>> = {
  "in-place": { widths: [2, 10], steps: 5e9, shortlist: 200 },
  "right-or-elsewhere": { widths: [2, 16], steps: 5e9, shortlist: 500 },
};

export function playOutGrid(kind: GridFeedback, playOut: PlayOut): void {
  const { words, opener, language, report } = playOut;
  const guesses = opener === undefined ? playOut.guesses : [...playOut.guesses, opener];
  const { shortlist } = BUDGETS[kind];
  const space = new GridSpace({ kind, language, words, guesses, shortlist, invent: playOut.effort === "best" });
  const search = new Search(space, effortFor(playOut, BUDGETS[kind]));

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

import { VERDICTS, type Verdict, verdictOf } from "@wordgames/application/grids/verdicts";
import type { Outcome } from "@wordgames/core";
import { printable } from "@wordgames/core/words";
import type { Theme } from "../../theme/theme.ts";

export interface WordResult {
  readonly word: string;
  readonly verdict: Verdict;
}

export function wordResults({ words = [] }: Outcome): WordResult[] {
  return words.map((each) => ({ word: printable(each.written ?? each.word), verdict: verdictOf(each) }));
}

/** A sentence for each verdict that some word has. */
export function resultSentences(outcome: Outcome, { text }: Theme): string[] {
  const results = wordResults(outcome);
  if (results.length === 0) return [outcome.reveal];
  return VERDICTS.flatMap((verdict) => {
    const words = results.filter((result) => result.verdict === verdict).map(({ word }) => word);
    return words.length > 0 ? text.squares.listOf[verdict](words.join(", ")) : [];
  });
}

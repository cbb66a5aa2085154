import { hasWins } from "@wordgames/application";
import type { Message, Outcome, Page, Round } from "@wordgames/core";

import type { Review } from "@wordgames/core/coach";
import type { Messages } from "@wordgames/core/messages";
import type { Bin } from "../components/bars.tsx";

export function textsOf(messages: readonly Message[]): string[] {
  return messages.map(({ text }) => text);
}

/** A row of a table as a sentence. */
export function labelled(headings: readonly string[], cells: readonly string[]): string {
  return cells.flatMap((cell, at) => (cell === "" ? [] : [`${headings[at]}: ${cell}`])).join(", ");
}

export function pageSentences({ table = [], lines }: Omit<Page, "title">): string[] {
  const [headings = [], ...rows] = table;
  return [...rows.map((row) => labelled(headings, row)), ...lines];
}

export function roundSentences(
  { outcome, rules, spoken, view }: Round<string>,
  messages: readonly Message[],
): string[] {
  if (outcome === undefined) return [...(view.guesses.length === 0 ? rules : []), ...textsOf(messages), spoken];
  const { headline, reveal, definition = "" } = outcome;
  return [spoken, headline, reveal, definition, ...closingSentences(outcome), ...textsOf(messages)];
}

/** What follows the words at the end of a game. */
export function closingSentences({ lines, daily }: Outcome): string[] {
  const chart = daily && hasWins(daily.histogram) ? [chartSentence(daily.histogramTitle, daily.histogram)] : [];
  return [...lines, ...(daily?.lines ?? []), ...chart];
}

export function reviewSentences({ moves, summary }: Review, { review: { headings } }: Messages): string[] {
  const scores = [headings.skill, headings.luck];
  return [
    ...moves.map(
      ({ guess, skill, luck, comments }) =>
        `${guess}. ${labelled(scores, [`${skill ?? ""}`, `${luck ?? ""}`])}. ${comments.join(" ")}`,
    ),
    ...summary,
  ];
}

export function chartSentence(title: string, bins: readonly Bin[]): string {
  return `${title}: ${bins.map(({ label, count, note }) => `${label}: ${count}${note ? ` (${note})` : ""}`).join(", ")}.`;
}

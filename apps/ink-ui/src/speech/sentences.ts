import type { Message, Page, Round } from "@wordgames/core";

export function textsOf(messages: readonly Message[]): string[] {
  return messages.map(({ text }) => text);
}

/** A row of a table as a sentence. */
export function labelled(headings: readonly string[], cells: readonly string[]): string {
  return cells.flatMap((cell, at) => (cell === "" ? [] : [`${headings[at]}: ${cell}`])).join(", ");
}

export function pageSentences({ table = [], lines }: Page): string[] {
  const [headings = [], ...rows] = table;
  return [...rows.map((row) => labelled(headings, row)), ...lines];
}

export function roundSentences({ outcome, rules, spoken, view }: Round, messages: readonly Message[]): string[] {
  if (outcome === undefined) return [...(view.guesses.length === 0 ? rules : []), ...textsOf(messages), spoken];
  const { headline, reveal, definition = "", lines } = outcome;
  return [spoken, headline, reveal, definition, ...lines, ...textsOf(messages)];
}

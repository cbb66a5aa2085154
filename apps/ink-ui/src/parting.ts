import type { HostedSeries } from "@wordgames/application";
import { squareBoardOf } from "@wordgames/application/grids/squares";
import type { Round } from "@wordgames/core";
import { onTile } from "./letters.ts";
import { guessRows } from "./play/scene.ts";
import { resultSentences } from "./play/squares/word-results.ts";
import { BRACKETS } from "./theme/glyphs.ts";
import type { Theme } from "./theme/theme.ts";

export interface Played {
  /** The series that was played last. */
  readonly series?: HostedSeries;
  /** The latest game to have ended, which may be of an earlier series. */
  readonly result?: { readonly title: string; readonly round: Round<string> };
  /** That result to share, if the player asked for it. */
  readonly shared?: readonly string[];
}

/** What stays on the terminal once the screen is given back: the last result, and the series' farewell. */
export function partingLines({ series, result, shared }: Played, theme: Theme): string[] {
  const farewell = series?.getSnapshot().messages.map(({ text }) => text) ?? [];
  if (result?.round.outcome === undefined) return farewell;
  const { view, outcome } = result.round;
  const rows = theme.spoken ? [] : guessRows(result.round);
  return [
    `${result.title}: ${outcome.headline}`,
    ...rows.map((row) => `  ${row.map(({ letter, mark }) => BRACKETS[mark].join(onTile(letter, view))).join(" ")}`),
    ...(squareBoardOf(result.round) ? resultSentences(outcome, theme) : [outcome.reveal]),
    ...(outcome.definition === undefined ? [] : [`  ${outcome.definition}`]),
    ...outcome.lines,
    ...(outcome.daily?.lines ?? []),
    ...(shared === undefined ? [] : ["", ...shared, ""]),
    ...farewell,
  ];
}

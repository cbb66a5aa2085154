import { face } from "./drawing/tiles.ts";
import type { App } from "./state/app.ts";

/** What stays on the terminal once the screen is given back: the last result, and the series' farewell. */
export function partingLines({ latest, latestWithResult, look }: App): string[] {
  const farewell = latest?.snapshot.messages.map(({ text }) => text) ?? [];
  const result = latestWithResult?.result;
  if (result?.round.outcome === undefined) return farewell;
  const { board, view, outcome } = result.round;
  const pen = { ...look, lang: view.lang, letterWidth: 1 };
  const rows = board.shape === "grid" && !look.spoken ? board.rows : [];
  return [
    `${result.title}: ${outcome.headline}`,
    ...rows.map((row) => `  ${row.map((tile) => face(tile, pen)).join(" ")}`),
    outcome.reveal,
    ...(outcome.definition === undefined ? [] : [`  ${outcome.definition}`]),
    ...outcome.lines,
    ...(result.shared === undefined ? [] : ["", ...result.shared.lines, ""]),
    ...farewell,
  ];
}

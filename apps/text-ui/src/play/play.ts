import type { Series, SeriesSnapshot } from "@wordgames/core";
import { type OpenedSeries, type PlayerOptions, type PlayRequest, UsageError } from "@wordgames/node";
import type { Input } from "../input.ts";
import { ask, print, printJson, printNotes } from "../screen/output.ts";
import { drawSeries, questionOf } from "../screen/screen.ts";
import { type Ui, uiFor } from "../ui.ts";
import { showThenHide } from "./preview.ts";

async function playAsText(series: Series<string>, input: Input, ui: Ui): Promise<void> {
  let before: SeriesSnapshot<string> | undefined;
  for (;;) {
    const now = series.getSnapshot();
    const lines = drawSeries(series, before, ui);
    print(now.phase === "over" || lines.length === 0 ? lines : [...lines, ""]);
    if (now.phase === "over") return;
    before = now;
    const preview = now.round?.preview;
    const line = await (preview === undefined
      ? ask(questionOf(now), input, { hidden: now.phase === "secret" })
      : showThenHide(preview, now.prompt, input));
    if (line === undefined) series.leave();
    else series.send(line);
  }
}

function printJsonLine({ round, error, hint, page, messages }: SeriesSnapshot<string>, line: string | undefined): void {
  const warnings = messages.filter(({ tone, text }) => tone === "warning" && text !== error?.message);
  printNotes(warnings.map(({ text }) => text));
  // Only a command has more to say than the view does.
  const said =
    line === undefined ? [] : (page?.lines ?? messages.filter(({ tone }) => tone === "info").map(({ text }) => text));
  printJson({
    ...round?.view,
    question: round?.question,
    preview: round?.preview,
    error,
    hint,
    message: said.length > 0 ? said.join(" ") : undefined,
  });
}

async function playAsJson(series: Series<string>, input: Input, games: number): Promise<void> {
  for (let played = 0; played < games; played++) {
    const opening = played === 0 ? series.getSnapshot() : series.dispatch({ type: "play-again" });
    if (opening.phase === "over") throw new UsageError(opening.messages[0]?.text);
    printJsonLine(opening, undefined);
    while (series.getSnapshot().phase === "playing") {
      const line = await input.read();
      if (line === undefined) return;
      printJsonLine(series.send(line), line);
    }
  }
}

export function play(
  { series, notes }: OpenedSeries,
  input: Input,
  options: PlayerOptions & Pick<PlayRequest, "games">,
): Promise<void> {
  printNotes(notes);
  return options.json ? playAsJson(series, input, options.games ?? 1) : playAsText(series, input, uiFor(options));
}

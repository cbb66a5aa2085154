import { type OpenedSeries, UsageError } from "@wordgames/application";
import type { SeriesSnapshot } from "@wordgames/core";
import type { PlayerOptions, PlayOptions } from "@wordgames/node";
import type { Input } from "../input.ts";
import { ask, print, printJson, printNotes } from "../screen/output.ts";
import { drawSeries, questionOf } from "../screen/screen.ts";
import { type Ui, uiFor } from "../ui.ts";
import { showThenHide } from "./preview.ts";

async function playAsText({ series, settled }: OpenedSeries, input: Input, ui: Ui): Promise<void> {
  let before: SeriesSnapshot<string> | undefined;
  for (;;) {
    await settled();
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

async function playAsJson({ series, settled }: OpenedSeries, input: Input, games: number): Promise<void> {
  for (let played = 0; played < games; played++) {
    if (played > 0) series.dispatch({ type: "play-again" });
    await settled();
    const opening = series.getSnapshot();
    if (opening.phase === "over") throw new UsageError(opening.messages[0]?.text);
    printJsonLine(opening, undefined);
    while (series.getSnapshot().phase === "playing") {
      const line = await input.read();
      if (line === undefined) return;
      series.send(line);
      await settled();
      printJsonLine(series.getSnapshot(), line);
    }
  }
}

export function play(
  opened: OpenedSeries,
  input: Input,
  options: PlayerOptions & Pick<PlayOptions, "games">,
): Promise<void> {
  printNotes(opened.notes);
  return options.json ? playAsJson(opened, input, options.games ?? 1) : playAsText(opened, input, uiFor(options));
}

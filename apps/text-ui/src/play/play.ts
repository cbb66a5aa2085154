import type { Series, SeriesSnapshot } from "@wordgames/core";
import { type OpenedSeries, type PlayRequest, UsageError } from "@wordgames/node";
import type { Input } from "../input.ts";
import { ask, print, printJson, printNotes } from "../screen/output.ts";
import { drawSeries, questionOf } from "../screen/screen.ts";

async function playAsText(series: Series<string>, input: Input): Promise<void> {
  let before: SeriesSnapshot<string> | undefined;
  for (;;) {
    const now = series.getSnapshot();
    const lines = drawSeries(series, before);
    print(now.phase === "over" ? lines : [...lines, ""]);
    if (now.phase === "over") return;
    before = now;
    const line = await ask(questionOf(now), input, { hidden: now.phase === "secret" });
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
  printJson({ ...round?.view, error, hint, message: said.length > 0 ? said.join(" ") : undefined });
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
  { json, games = 1 }: Pick<PlayRequest, "json" | "games"> = {},
): Promise<void> {
  printNotes(notes);
  return json ? playAsJson(series, input, games) : playAsText(series, input);
}

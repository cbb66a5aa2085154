import { type OpenedSeries, type PlayerOptions, type PlayRequest, prepareSeries, resumeSeries } from "@wordgames/node";
import type { Input } from "../input.ts";
import { printNotes } from "../screen/output.ts";
import { showProgress } from "../screen/progress.ts";
import { uiFor } from "../ui.ts";
import { choose } from "./choose.ts";

const LISTENERS = { onProgress: showProgress };

/** Opens a series, after any question about its list. Undefined if the player leaves at that question. */
export async function openAsking(request: PlayRequest, input: Input): Promise<OpenedSeries | undefined> {
  const { question, open } = await prepareSeries(request, LISTENERS);
  if (question === undefined) return open();
  const ui = uiFor(request);
  if (input.echoes) {
    const choice = await choose(question.label, question.choices, { input, ui });
    return choice && open(choice.change);
  }
  // The lines of a pipe were written as guesses, so it is told of the choice and not asked.
  printNotes([ui.texts.play.anyLength]);
  return open();
}

export function resume(options: PlayerOptions): Promise<OpenedSeries> {
  return resumeSeries(options, LISTENERS);
}

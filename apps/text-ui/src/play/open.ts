import type { OpenedSeries } from "@wordgames/application";
import { type PlayOptions, prepareGame } from "@wordgames/node";
import type { Input } from "../input.ts";
import { printNotes } from "../screen/output.ts";
import { showProgress } from "../screen/progress.ts";
import { uiFor } from "../ui.ts";
import { choose } from "./choose.ts";

/** Opens a series, after any question about its list. Undefined if the player leaves at that question. */
export async function openAsking(request: PlayOptions, input: Input): Promise<OpenedSeries | undefined> {
  const { question, open } = await prepareGame(request, showProgress);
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

import type { OpenedSeries } from "@wordgames/application";
import { type MenuOptions, type PlayOptions, prepareGame, withReading } from "@wordgames/node";
import type { Input } from "../input.ts";
import { printNotes } from "../screen/output.ts";
import { showProgress } from "../screen/progress.ts";
import { uiFor } from "../ui.ts";
import { confirmFile } from "../words/confirm-file.ts";
import { choose } from "./choose.ts";
import { play } from "./play.ts";
import { tellError } from "./tell-error.ts";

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

/** Plays a request from a menu, and gives the menu's options as they hold afterwards: a game may have asked for a name. */
export async function playRequest(request: PlayOptions, options: MenuOptions, input: Input): Promise<MenuOptions> {
  const confirmed = await confirmFile(request, input);
  if (confirmed === undefined) return options;
  const after = { ...options, ...confirmed.reading };
  const opened = await openAsking(withReading(request, confirmed), input).catch((error: unknown) => {
    if (request.words === undefined) throw error;
    // The accepted reading must outlast a game that finds no word in it, or the question would come back.
    return tellError(error, { input, ui: uiFor(options) });
  });
  return opened ? { ...after, player: await play(opened, input, after) } : after;
}

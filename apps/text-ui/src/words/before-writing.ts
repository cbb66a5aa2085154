// The question about a doubted word file, for the commands that write a file and otherwise read no input.
import { askOnTerminal, confirmReading, type MenuOptions, print, withReading } from "@wordgames/node";
import { doubtTexts } from "@wordgames/node/doubt-texts";
import { withInput } from "../input.ts";
import { uiFor } from "../ui.ts";
import { askReading } from "./ask-reading.ts";

/** The options with the reading that was accepted. If the person stops, it says so and gives undefined. */
export async function confirmBeforeWriting<Options extends MenuOptions>(
  options: Options,
): Promise<Options | undefined> {
  const step = await confirmReading({ ...options, ask: askOnTerminal(options) });
  const confirmed =
    step.kind === "confirmed" ? step : await withInput((input) => askReading(step, { input, ui: uiFor(options) }));
  if (confirmed === undefined) print([(await doubtTexts(options)).nothingWritten]);
  return confirmed && withReading(options, confirmed);
}

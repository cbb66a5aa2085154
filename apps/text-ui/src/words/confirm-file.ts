import { type Confirmed, type ConfirmOptions, confirmReading } from "@wordgames/node";
import type { Input } from "../input.ts";
import { uiFor } from "../ui.ts";

/** Asks a person about any doubts of the word file. Undefined if they stop. */
export async function confirmFile(options: ConfirmOptions, input: Input): Promise<Confirmed | undefined> {
  const step = await confirmReading(options);
  if (step.kind === "confirmed") return step;
  return (await import("./ask-reading.ts")).askReading(step, { input, ui: uiFor(options) });
}

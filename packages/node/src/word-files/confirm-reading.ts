// Whether a person must be asked about a word file before it is used.
import type { WordFileOptions } from "../play/request.ts";
import { doubtKey, openWordFile } from "./read-list.ts";
import type { Confirmed, ConfirmOptions, ReadingStep } from "./reading-step.ts";

/** Only a person is asked, and only about doubts that are new. Throws a PlayerError if their file gives no words. */
export async function confirmReading(options: ConfirmOptions): Promise<ReadingStep> {
  const { words, ask, acceptedDoubts = [] } = options;
  if (words === undefined || ask === undefined) return { kind: "confirmed", reading: {} };
  const { file } = await openWordFile({ ...options, words });
  if (file.doubts.every((doubt) => acceptedDoubts.includes(doubtKey(words, doubt))))
    return { kind: "confirmed", reading: {}, examined: file };
  return (await import("./show-reading.ts")).firstStep({ ...options, words }, file);
}

/** The options of the game, page or sheet that a reading was confirmed for. */
export function withReading<Options extends WordFileOptions>(
  options: Options,
  { reading, examined }: Confirmed,
): Options {
  return { ...options, ...reading, examined };
}

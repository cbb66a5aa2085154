import { Refusal } from "./refusal.ts";

export const MAX_MEGABYTES = 16;
export const MAX_BYTES: number = MAX_MEGABYTES * 1024 * 1024;
/** For JSON and XML. Real word files stay under half of it. */
const MAX_DEPTH = 32;

export function checkDepth(depth: number): void {
  if (depth > MAX_DEPTH) {
    throw new Refusal(`is nested more than ${MAX_DEPTH} levels deep. Save the words as a simple list.`);
  }
}

export function tooLarge(): Refusal {
  return new Refusal(
    `is larger than ${MAX_MEGABYTES} MB, the limit for a word file. Split it, or keep only the words.`,
  );
}

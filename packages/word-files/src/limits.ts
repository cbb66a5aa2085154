import { entriesOnly, type Reading } from "./content.ts";
import { Fault } from "./errors.ts";

export const MAX_MEGABYTES = 16;
/** The size of the largest file that is read. */
export const MAX_BYTES: number = MAX_MEGABYTES * 1024 * 1024;
const MAX_ENTRIES = 2_500_000;
/** For JSON and XML. Real word files stay under half of it. */
const MAX_DEPTH = 32;

export function checkDepth(depth: number): void {
  if (depth > MAX_DEPTH) throw new Fault((says) => says.tooDeep(MAX_DEPTH));
}

export function checkEntryCount(count: number): void {
  if (count > MAX_ENTRIES) throw new Fault((says) => says.tooManyEntries(MAX_ENTRIES));
}

/** An entry takes a letter and a separator at the least, so a short text needs no counting. */
function mayHoldTooMany(text: string): boolean {
  return text.length > 2 * MAX_ENTRIES;
}

/** Counts a text's lines or cards by a global pattern, in a small part of the time that reading them would take. */
export function checkMatchCount(text: string, each: RegExp): void {
  if (!mayHoldTooMany(text)) return;
  for (let count = 1; each.test(text); count++) checkEntryCount(count);
}

/** For formats with many entries on a line: checks the number of entries before any is checked or kept. */
export function checkEntriesOf(reading: Reading, text: string): void {
  if (!mayHoldTooMany(text)) return;
  let count = 0;
  const another = () => checkEntryCount(++count);
  reading.addTo({ ...entriesOnly(another), skip: another });
}

import type { WordList } from "@wordgames/core";
import { plural } from "@wordgames/core/messages";
import { printable } from "@wordgames/core/words";

/** What to say about a word file when a game starts with it. */
export function startNotes({ skipped, notes }: WordList, path: string): string[] {
  if (skipped.length === 0) return [...notes];
  const name = printable(path);
  const typed = /^[\p{L}\p{N}_./:\\-]+$/u.test(name) ? name : `"${name}"`;
  const count = plural(skipped.length, "entry", "entries");
  return [`Skipped ${count} of the word file. To see why: wordgames words check ${typed}`, ...notes];
}

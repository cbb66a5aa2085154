import type { WordList } from "@wordgames/core";
import { printable } from "@wordgames/core/words";
import { type LanguageChoice, textsFor } from "../languages.ts";

/** What to say about a word file when a game starts with it. */
export function startNotes({ skipped, notes }: WordList, path: string, choice: LanguageChoice = {}): string[] {
  if (skipped.length === 0) return [...notes];
  const name = printable(path);
  const typed = /^[\p{L}\p{N}_./:\\-]+$/u.test(name) ? name : `"${name}"`;
  return [textsFor(choice).wordFile.skipped(skipped.length, `wordgames words check ${typed}`), ...notes];
}

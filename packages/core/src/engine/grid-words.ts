// What the games that put several words in one grid have in common.
import { blankWord } from "../words/blank-word.ts";
import type { Language } from "../words/language.ts";
import { printable } from "../words/printable.ts";
import { requireList, requireWord } from "../words/word-entry.ts";
import type { GameSetup } from "./game.ts";

/** The checked words of a setup. Throws a RangeError if it has none, or one twice. */
export function secretsOf({ secret, secrets }: GameSetup, language: Language): string[] {
  const words = requireList(secrets ?? (secret === undefined ? [] : [secret])).map((each) =>
    requireWord(each, language),
  );
  if (words.length === 0) throw new RangeError("The setup has no secrets.");
  if (new Set(words).size < words.length) throw new RangeError("The setup has a word twice.");
  return words;
}

/** Gives a word's clue as it is shown during play, or afterwards. A word that has no clue gets an empty one. */
export function clueReader(
  words: readonly string[],
  { clues = [] }: GameSetup,
  language: Language,
): (at: number, isOver: boolean) => string {
  const whole = words.map((_, at) => printable(clues[at] ?? ""));
  const blanked = words.map((word, at) => blankWord(whole[at] as string, word, language));
  return (at, isOver) => (isOver ? whole : blanked)[at] as string;
}

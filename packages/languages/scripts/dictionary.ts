import { type Folder, fold, OWN_LETTERS, readAnswers, readExclusions, readExtraGuesses } from "./data-files.ts";
import type { Source } from "./sources.ts";

export const LENGTHS: readonly number[] = [4, 5, 6];
/** The reasons that keep a word out of the guesses too. */
export const NEVER_A_GUESS: readonly string[] = ["slur", "obscene", "name", "not-a-word"];

/** Every guess of 4 to 6 letters, in lower case and in order of code points, which no engine differs on. */
export function buildDictionary(folder: Folder, source: Source): string[] {
  const typed = (word: string) => fold(word, OWN_LETTERS[folder]);
  const refused = [...readExclusions(folder)].filter(([, reason]) => NEVER_A_GUESS.includes(reason));
  // By the keys typed, or a rare word with an accent would let its obscene twin through.
  const refusedKeys = new Set(refused.map(([word]) => typed(word)));
  const isAllowed = (word: string) => !refusedKeys.has(typed(word));
  const typeable = new RegExp(`^[a-z${OWN_LETTERS[folder]}]+$`);
  const guesses = new Set<string>();

  function add(form: string): void {
    // No keyboard has œ or æ: players type cœur as five letters.
    const word = form.toLowerCase().replaceAll("œ", "oe").replaceAll("æ", "ae");
    if (LENGTHS.includes(word.length) && typeable.test(typed(word)) && isAllowed(word)) guesses.add(word);
  }

  for (const { word, forms } of source.headwords(Math.max(...LENGTHS))) {
    if (!isAllowed(word)) continue;
    for (const form of forms) if (form.length <= Math.max(...LENGTHS) && source.has(form)) add(form);
  }
  for (const word of [...readAnswers(folder), ...readExtraGuesses(folder)]) add(word);
  return [...guesses].sort();
}

import { type Language, type Letters, reveals } from "../words/language.ts";

/** A right letter that has left its place, counted from 0; or one marked elsewhere that is not used, or not `again`. */
export type HardModeFault =
  { readonly letter: string; readonly place: number } | { readonly letter: string; readonly again: boolean };

/** What hard mode holds against a guess, given one earlier guess and its marks. */
export function hardModeFault(
  guess: Letters,
  earlier: Letters,
  marks: string,
  language: Language,
): HardModeFault | undefined {
  // Either way round, so that a stand-in such as `o` and the `œ` that it found may replace each other.
  const same = (a: string, b: string): boolean => reveals(a, b, language) || reveals(b, a, language);
  const place = earlier.findIndex((letter, at) => marks[at] === "G" && !same(letter, guess[at] as string));
  if (place >= 0) return { letter: earlier[place] as string, place };

  const free = guess.filter((_, at) => marks[at] !== "G");
  for (const letter of earlier.filter((_, at) => marks[at] === "Y")) {
    // First as the marks were matched, or a stand-in could take another letter's place and the secret be refused.
    const asMarked = free.findIndex((other) => reveals(letter, other, language));
    const used = asMarked >= 0 ? asMarked : free.findIndex((other) => same(letter, other));
    if (used < 0) return { letter, again: guess.some((other) => same(letter, other)) };
    free.splice(used, 1);
  }
  return undefined;
}

import { type Language, reveals } from "../../words/language.ts";

/** `G` for each right letter, `Y` for one that is elsewhere, `-` for the rest. A letter of the secret counts once. */
export function markTiles(guess: readonly string[], secret: readonly string[], language: Language): string {
  const right = secret.map((actual, at) => reveals(guess[at] as string, actual, language));
  const spare = secret.filter((_, at) => !right[at]);
  const marks = guess.map((letter, at) => {
    if (right[at]) return "G";
    const elsewhere = spare.findIndex((actual) => reveals(letter, actual, language));
    if (elsewhere < 0) return "-";
    spare.splice(elsewhere, 1);
    return "Y";
  });
  return marks.join("");
}

/** What hard mode holds against a guess, given one earlier guess and its marks. */
export function hardModeProblem(
  guess: readonly string[],
  earlier: readonly string[],
  marks: string,
  language: Language,
): string | undefined {
  // Either way round, so that a stand-in such as `o` and the `œ` that it found may replace each other.
  const same = (a: string, b: string): boolean => reveals(a, b, language) || reveals(b, a, language);
  const moved = earlier.findIndex((letter, at) => marks[at] === "G" && !same(letter, guess[at] as string));
  if (moved >= 0) return `letter ${moved + 1} must be "${earlier[moved]}"`;

  const free = guess.filter((_, at) => marks[at] !== "G");
  for (const letter of earlier.filter((_, at) => marks[at] === "Y")) {
    const used = free.findIndex((other) => same(letter, other));
    if (used < 0)
      return `the guess must use ${guess.some((other) => same(letter, other)) ? "another " : ""}"${letter}"`;
    free.splice(used, 1);
  }
  return undefined;
}

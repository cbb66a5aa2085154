// The letters that hide the words of a word search.
import { type Language, withoutAccents } from "../words/language.ts";
import { pick, type Random } from "../words/random.ts";
import { STEPS } from "./layout.ts";
import type { SearchGrid } from "./search-grid.ts";

/** How often to clear the filler around a square that none of the list's letters fits, before other letters are used. */
const MAX_RETRIES = 100;

/** Fills the empty squares with the list's letters, each about as often as the list has it. */
export function fill(
  grid: SearchGrid,
  own: readonly string[],
  language: Language,
  numberOf: (letter: string) => number,
  random: Random,
): void {
  function fillFrom(letters: readonly string[], square: number): boolean {
    for (let left = letters; left.length > 0; ) {
      const letter = pick(left, random);
      grid.write(square, letter, numberOf(letter));
      if (!grid.isSpoilt(square)) return true;
      left = left.filter((other) => other !== letter);
    }
    grid.write(square);
    return false;
  }

  const empty = grid.squares.filter((square) => !grid.letters[square]);
  let retries = 0;
  for (const square of empty) {
    if (fillFrom(own, square)) continue;
    if (retries++ < MAX_RETRIES) {
      const around = STEPS.hard
        .map((step) => square + grid.strideOf(step))
        .filter((other) => grid.letters[other] && grid.spotsOn[other]?.length === 0);
      for (const other of around) grid.write(other);
      empty.push(square, ...around);
    } else if (!fillFrom(nearbyLetters(own, language), square) && !fillFrom([..."qxz"], square)) {
      throw new RangeError("Every letter would spell an excluded word. Exclude fewer short words.");
    }
  }
}

/** The letters that come next to these in their alphabet, for a list such as `aa` that cannot fill a grid itself. */
function nearbyLetters(letters: readonly string[], language: Language): string[] {
  return [...new Set(letters)]
    .flatMap((letter) =>
      [-2, -1, 1, 2].map((by) => String.fromCodePoint((withoutAccents(letter).codePointAt(0) as number) + by)),
    )
    .filter((letter) => /[\p{Ll}\p{Lo}]/u.test(letter) && language.lower(withoutAccents(letter)) === letter);
}

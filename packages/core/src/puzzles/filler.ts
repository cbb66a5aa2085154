// The letters that hide the words of a word search.
import { type Language, withoutAccents } from "../words/language.ts";
import { type Random, shuffled } from "../words/random.ts";
import { STEPS } from "./layout.ts";
import type { SearchGrid } from "./search-grid.ts";

/** Letters that come next to these in their alphabet. A list such as `aa` leaves squares that none of its own can fill. */
export function nearbyLetters(letters: readonly string[], language: Language): string[] {
  return [...new Set(letters)]
    .flatMap((letter) =>
      [1, -1, 2, -2].map((by) => String.fromCodePoint((withoutAccents(letter).codePointAt(0) as number) + by)),
    )
    .filter((letter) => /[\p{Ll}\p{Lo}]/u.test(letter) && language.lower(withoutAccents(letter)) === letter);
}

/** Fills the empty squares from `own`, each letter as often as it is there, and from `spare` only where none of those fits. */
export function fill(
  grid: SearchGrid,
  own: readonly string[],
  spare: readonly string[],
  numberOf: (letter: string) => number,
  random: Random,
): void {
  function fillFrom(letters: readonly string[], square: number): boolean {
    for (let left = letters; left.length > 0; ) {
      const letter = left[random.below(left.length)] as string;
      grid.write(square, letter, numberOf(letter));
      if (!grid.isSpoilt(square)) return true;
      left = left.filter((other) => other !== letter);
    }
    grid.write(square);
    return false;
  }

  const empty = grid.squares.filter((square) => !grid.letters[square]);
  let retries = 100;
  for (const square of empty) {
    if (fillFrom(own, square)) continue;
    if (retries-- > 0) {
      // The filler around a square may be all that keeps a letter out of it.
      const around = STEPS.hard
        .map((step) => square + grid.strideOf(step))
        .filter((other) => grid.letters[other] && grid.spotsOn[other]?.length === 0);
      for (const other of around) grid.write(other);
      empty.push(square, ...shuffled(around, random));
    } else if (!fillFrom(spare, square)) {
      throw new RangeError("Every letter would spell an excluded word. Exclude fewer short words.");
    }
  }
}

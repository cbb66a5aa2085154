import { type Language, type Letters, languageOf, reveals } from "../words/language.ts";
import { isSeparator, MAX_WORD_LETTERS } from "../words/word-entry.ts";
import type { GameView } from "./game.ts";
import type { MarkedLetter, RackBoard } from "./shapes.ts";

/** For each typed letter, the place of the rack's letter that it uses, or -1 if the rack has none left for it. */
export function takeFromRack(
  typed: Letters,
  rack: Letters,
  language: Language,
  chosen: readonly number[] = [],
): number[] {
  const left = new Set(rack.keys());
  return typed.map((letter, turn) => {
    const places = [...left].filter((at) => reveals(letter, rack[at] as string, language));
    const same = places.filter((at) => rack[at] === letter);
    const place = same.find((at) => at === chosen[turn]) ?? same[0] ?? places[0] ?? -1;
    left.delete(place);
    return place;
  });
}

/**
 * A rack and its answer as tiles, while a word is being typed. A letter that has been used is `absent` on the rack, and
 * one that is known to be in place is `right` in the answer. `chosen` has the rack's place of each letter that was tapped.
 */
export function fillRack(
  { letters }: RackBoard,
  view: GameView<string>,
  typed: string,
  chosen: readonly number[] = [],
): { readonly rack: MarkedLetter[]; readonly answer: MarkedLetter[] } {
  const language = languageOf(view);
  const left = language
    .split(language.lower(typed.slice(0, MAX_WORD_LETTERS)))
    .filter((letter) => !isSeparator(letter));
  const used = takeFromRack(left, letters, language, chosen);
  const answer = view.cells.map((cell): MarkedLetter => {
    if (cell !== null && isSeparator(cell)) return { letter: cell, mark: "untried" };
    const letter = left.shift() ?? cell ?? "";
    return cell !== null && reveals(letter, cell, language)
      ? { letter: cell, mark: "right" }
      : { letter, mark: "untried" };
  });
  return {
    rack: letters.map((letter, at) => ({ letter, mark: used.includes(at) ? "absent" : "untried" })),
    answer: [...answer, ...left.map((letter) => ({ letter, mark: "untried" }) as const)],
  };
}

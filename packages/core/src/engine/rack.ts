import { type Language, type Letters, languageOf, reveals } from "../words/language.ts";
import { isSeparator } from "../words/word-entry.ts";
import type { GameView } from "./game.ts";
import { lettersTyped } from "./letter-moves.ts";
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
 * one that is known to be in place is `right` in the answer. The player may type the whole word, or only the letters
 * that are not in place yet. `chosen` has the rack's place of each letter of the answer that was tapped.
 */
export function fillRack(
  { letters }: RackBoard,
  view: GameView<string>,
  typed: string,
  chosen: readonly number[] = [],
): { readonly rack: MarkedLetter[]; readonly answer: MarkedLetter[] } {
  const language = languageOf(view);
  const left = lettersTyped(typed, letters, language);
  const known = view.cells.filter((cell) => cell === null || !isSeparator(cell));
  const fits = (letter: string, at: number): boolean => reveals(letter, known[at] ?? letter, language);
  const isWholeWord = left.length > known.filter((cell) => cell === null).length || left.every(fits);
  const answer = view.cells.map((cell): MarkedLetter => {
    if (cell !== null && isSeparator(cell)) return { letter: cell, mark: "untried" };
    const letter = (isWholeWord || cell === null ? left.shift() : undefined) ?? cell ?? "";
    return cell !== null && reveals(letter, cell, language)
      ? { letter: cell, mark: "right" }
      : { letter, mark: "untried" };
  });
  const filled = answer.map(({ letter }) => letter).filter((letter) => letter !== "" && !isSeparator(letter));
  const used = takeFromRack(filled, letters, language, chosen);
  return {
    rack: letters.map((letter, at) => ({ letter, mark: used.includes(at) ? "absent" : "untried" })),
    answer: [...answer, ...left.map((letter) => ({ letter, mark: "untried" }) as const)],
  };
}

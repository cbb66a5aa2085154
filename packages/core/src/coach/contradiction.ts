import type { FeedbackKind } from "../engine/feedback.ts";
import type { GameView } from "../engine/game.ts";
import { type Knowledge, Position } from "../solver/position.ts";
import { languageOf } from "../words/language.ts";

/** Stands for any letter that no row has tried. */
const OTHER = "?";

/** Every way to put some letters into the open places of a pattern. */
function* placings(pattern: readonly (string | null)[], letters: readonly string[], from = 0): Generator<string> {
  const at = pattern.indexOf(null, from);
  if (letters.length === 0) yield pattern.map((cell) => cell ?? OTHER).join("");
  if (letters.length === 0 || at < 0) return;
  for (const letter of new Set(letters)) {
    yield* placings(pattern.with(at, letter), letters.toSpliced(letters.indexOf(letter), 1), at + 1);
  }
  yield* placings(pattern, letters, at + 1);
}

/** The letters that Tiles' marks say the word has, beyond those that are in place. */
function lettersToPlace(view: GameView<string>): string[] {
  const { split, keyOf } = languageOf(view);
  const known = view.cells.flatMap((cell) => (cell === null ? [] : keyOf(cell)));
  const inPlace = known.length;
  for (const [turn, guess] of view.guesses.entries()) {
    const unclaimed = [...known];
    for (const key of split(guess).flatMap((letter, at) => (view.clues[turn]?.[at] === "-" ? [] : keyOf(letter)))) {
      if (unclaimed.includes(key)) unclaimed.splice(unclaimed.indexOf(key), 1);
      else known.push(key);
    }
  }
  return known.slice(inPlace);
}

/** Whether any string of letters at all, word or not, would give all the feedback of a view. */
export function isPossible(view: GameView<string>, knowledge: Knowledge & { feedback: FeedbackKind }): boolean {
  const { split } = languageOf(view);
  const isTiles = knowledge.feedback === "right-or-elsewhere";
  // The view holds one letter for each place, so a row that shows another letter there contradicts it.
  const disagrees = (shown: string): boolean =>
    split(shown).some((cell, at) => !"_-".includes(cell) && cell !== view.cells[at]);
  if (!isTiles && view.clues.some(disagrees)) return false;
  const strings = [...placings(view.cells, isTiles ? lettersToPlace(view) : [])];
  const position = Position.latest(view, { ...knowledge, words: strings });
  if (isTiles || position.playsLetters) return position.fitting.length > 0;
  const matches = (guess: string, turn: number): boolean =>
    split(guess).every((letter, at) => (split(view.clues[turn] ?? "")[at] === "_") === (letter !== view.cells[at]));
  return view.guesses.every(matches);
}

/**
 * The indexes of the rows in any of the smallest sets that contradict each other, or of all if it takes more than three.
 * True rows agree, so a row with a slip is in every such set.
 */
export function contradictingRows(
  count: number,
  canBeTrue: (rows: readonly number[]) => boolean,
): number[] | undefined {
  const all = Array.from({ length: count }, (_, row) => row);
  if (canBeTrue(all)) return undefined;
  let groups = all.map((row) => [row]);
  for (let size = 1; size <= 3; size++) {
    const clashing = groups.filter((rows) => !canBeTrue(rows)).flat();
    // Rows that are each impossible alone do not contradict each other, so they are told one at a time.
    if (clashing.length > 0) return size === 1 ? clashing.slice(0, 1) : all.filter((row) => clashing.includes(row));
    groups = groups.flatMap((rows) => all.slice((rows.at(-1) as number) + 1).map((row) => [...rows, row]));
  }
  return all;
}

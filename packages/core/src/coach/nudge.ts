import { commonLetters, isUntried } from "../solver/fallback.ts";
import type { Position } from "../solver/position.ts";
import type { HintMessages } from "./hint-messages.ts";

const LETTERS_OFFERED = 3;

/** The coach's letter and two common ones, sorted so that the order does not show which is the coach's. */
function amongLetters(position: Position, guess: string): string[] {
  const others = commonLetters(position, LETTERS_OFFERED).filter((letter) => letter !== guess);
  return [guess, ...others].slice(0, LETTERS_OFFERED).sort();
}

/** The untried letter that the word is likeliest to have, and the total weight of the fitting words that have it. */
export function likeliestLetter(
  position: Position,
  weightOf: (word: string) => number = () => 1,
): [letter: string, weight: number] | undefined {
  const { language, fitting, cells } = position;
  const chances = new Map<string, number>();
  for (const word of fitting) {
    const hidden = language.split(word).filter((_, at) => cells[at] === null);
    for (const key of new Set(hidden.map(language.keyOf))) chances.set(key, (chances.get(key) ?? 0) + weightOf(word));
  }
  return [...chances].sort((a, b) => b[1] - a[1]).find(([letter]) => isUntried(letter, position));
}

/** A push in the right direction that leaves the player something to find. */
export function nudgeFor(position: Position, guess: string, says: HintMessages): string[] {
  if (position.playsLetters) return [says.nudgeAmongLetters(amongLetters(position, guess))];
  const open = position.cells.flatMap((cell, at) => (cell === null ? [at] : []));
  // With one place open, a letter would spell out the answer.
  const likeliest = open.length > 1 ? likeliestLetter(position) : undefined;
  if (likeliest) return [says.nudgeLetter(...likeliest, position.fitting.length)];
  return open.slice(0, 1).map((at) => says.nudgePlace(at + 1));
}

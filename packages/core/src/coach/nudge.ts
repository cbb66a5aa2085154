import { commonLetters, isUntried } from "../solver/fallback.ts";
import type { Position } from "../solver/position.ts";
import type { HintMessages } from "./hint-messages.ts";

const LETTERS_OFFERED = 3;

/** The coach's letter among others that are common in the list, in an order that does not give it away. */
function amongLetters(position: Position, guess: string): string[] {
  const others = commonLetters(position, LETTERS_OFFERED).filter((letter) => letter !== guess);
  return [guess, ...others].slice(0, LETTERS_OFFERED).sort();
}

/** The untried letter that most of the fitting words have, and how many have it. */
function likeliestLetter(position: Position): [letter: string, holders: number] | undefined {
  const { fitting, language } = position;
  const holders = new Map<string, number>();
  for (const word of fitting) {
    for (const key of new Set(language.split(word).map(language.keyOf))) holders.set(key, (holders.get(key) ?? 0) + 1);
  }
  return [...holders].sort((a, b) => b[1] - a[1]).find(([letter]) => isUntried(letter, position));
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

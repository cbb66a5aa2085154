import type { Dealing } from "../../engine/definition.ts";
import { shapeOf } from "../../engine/evil.ts";
import type { Language, Letters } from "../../words/language.ts";
import { isSeparator } from "../../words/word-entry.ts";

const SHUFFLES = 60;
/** A shorter word turns up inside others by chance and is not noticed, so it counts only as a whole scramble. */
const SHORTEST_NOTICED = 3;
/** The first letters of a word are enough to bring it to mind. */
const STEM_LENGTH = 4;

/** The letters of some text as the language compares them, without its spaces and hyphens. */
function keysOf(text: string, language: Language): string[] {
  return language.split(text).flatMap((letter) => (isSeparator(letter) ? [] : language.keyOf(letter)));
}

export function hasTwoLetters(word: string, language: Language): boolean {
  // Every word of a long list is tested before the first prompt, and nearly all pass at their first two letters.
  if (/^[a-z]+$/.test(word) && language.keyOf(word.charAt(0)) !== language.keyOf(word.at(1) ?? word)) return true;
  return new Set(keysOf(word, language)).size > 1;
}

/** Whether some text is a word's letters in another order, with its spaces and hyphens in their places. */
export function isScrambleOf(text: string, word: string, language: Language): boolean {
  const sorted = (each: string): string => language.split(each).sort().join();
  const isMoved = keysOf(text, language).join() !== keysOf(word, language).join();
  return isMoved && sorted(text) === sorted(word) && shapeOf(text, language) === shapeOf(word, language);
}

/**
 * A word's letters in another order. It holds no excluded word or start of one, and leaves at most a third of the
 * letters in place, if some shuffle does. The word must have two different letters.
 */
export function scramble(
  word: string,
  { language, excluded, shuffled }: Pick<Dealing, "language" | "excluded" | "shuffled">,
): string {
  const cells = language.split(word);
  const letters = cells.filter((letter) => !isSeparator(letter));
  const wordKeys = keysOf(word, language);
  const banned = excluded.map((each) => keysOf(each, language).join(""));
  const noticed = banned.filter((each) => each.length >= SHORTEST_NOTICED);
  const stems = noticed.map((each) => each.slice(0, STEM_LENGTH));
  const faultOf = (order: Letters): number => {
    const keys = order.map(language.keyOf);
    const [text, inPlace] = [keys.join(""), keys.filter((key, at) => key === wordKeys[at]).length];
    if (inPlace === keys.length) return 5;
    if (banned.includes(text)) return 4;
    if (stems.some((stem) => text.includes(stem))) return noticed.some((each) => text.includes(each)) ? 3 : 2;
    return inPlace > keys.length / 3 ? 1 : 0;
  };
  // Moving every letter along by one is sure to give another order, however the shuffles fall.
  const orders = [
    ...Array.from({ length: SHUFFLES }, () => shuffled(letters)),
    [...letters.slice(1), ...letters.slice(0, 1)],
  ];
  const faults = orders.map(faultOf);
  const best = orders[faults.indexOf(Math.min(...faults))] as string[];
  return cells.map((cell) => (isSeparator(cell) ? cell : best.shift())).join("");
}

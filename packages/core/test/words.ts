import { makeRandom, pick } from "../src/words/random.ts";

/** Up to `count` different strings over a few letters, so that they have much in common. */
export function madeUpList(seed: string | number, letters: string, length: number, count: number): string[] {
  const random = makeRandom(seed);
  const word = (): string => Array.from({ length }, () => pick([...letters], random)).join("");
  return [...new Set(Array.from({ length: count }, word))];
}

/** More different letters than any packed form has room for. */
export function manyLetters(count: number): string {
  return Array.from({ length: count }, (_, at) => String.fromCharCode(0x4e00 + at)).join("");
}

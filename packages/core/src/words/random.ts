import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";

/** Options for anything that draws at random. */
export interface SeedOptions {
  /** The same seed gives the same draws on every platform. Without one, each run differs. */
  readonly seed?: string | number;
}

export interface Random {
  /** A whole number from 0 to `count` - 1, each equally likely. */
  below(count: number): number;
}

/** The only source of chance in the library. */
export function freshSeed(): string {
  return `${Math.random().toString(36).slice(2)}${Math.random().toString(36).slice(2)}`;
}

/** A 32-bit hash (FNV-1a with a final mix), for seeds and checksums. Stored data depends on it: it never changes. */
export function hashText(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return (hash ^ (hash >>> 16)) >>> 0;
}

export function makeRandom(seed: string | number = freshSeed()): Random {
  const generator = xoroshiro128plusFromState([0, 1, 2, 3].map((part) => hashText(`${part}:${seed}`) | 0));
  return { below: (count) => uniformInt(generator, 0, count - 1) };
}

export function pick<Item>(items: readonly Item[], random: Random): Item {
  return items[random.below(items.length)] as Item;
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const left = [...items];
  return items.flatMap(() => left.splice(random.below(left.length), 1));
}

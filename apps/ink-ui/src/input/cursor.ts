import type { Key, KeyName } from "./keys.ts";

/** Where a cursor among `count` things goes on a key. It wraps round at both ends. */
export function moved(at: number, count: number, { name }: Key, back: KeyName, forth: KeyName): number {
  if (name === back) return (at + count - 1) % count;
  return name === forth ? (at + 1) % count : at;
}

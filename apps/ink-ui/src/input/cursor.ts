import type { Key, KeyName } from "./keys.ts";

/** Where a cursor among `count` things goes on a key. It wraps round at both ends. */
export function moved(at: number, count: number, { name }: Key, back: KeyName, forth: KeyName): number {
  if (name === back) return (at + count - 1) % count;
  return name === forth ? (at + 1) % count : at;
}

/** Where a place from 0 to `last` goes on a key that scrolls, if this is one. It stops at both ends. */
export function scrolled(at: number, last: number, page: number, { name }: Key): number | undefined {
  const steps: Partial<Record<Key["name"], number>> = {
    up: -1,
    down: 1,
    "page-up": -page,
    "page-down": page,
    home: -at,
    end: last,
  };
  const step = steps[name];
  return step === undefined ? undefined : Math.max(0, Math.min(last, at + step));
}

/** The first of `count` things to show, so that `shown` of them lie around the cursor. */
export function firstInView(at: number, count: number, shown: number): number {
  return Math.max(0, Math.min(at - Math.floor(shown / 2), count - shown));
}

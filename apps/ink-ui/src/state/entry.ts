import { printable } from "@wordgames/core/internal";
import { graphemes } from "../drawing/width.ts";
import type { Key } from "../terminal/keys.ts";

/** A line being typed. */
export interface Entry {
  readonly text: string;
  /** A refused line stays in view: Backspace mends it, and any other typing starts afresh. */
  readonly isRefused: boolean;
}

export const NO_ENTRY: Entry = { text: "", isRefused: false };

/** Far longer than any word or name, so that what is cut off here would be refused anyway. */
const LONGEST = 400;

export function isCommand({ text }: Entry): boolean {
  return text.startsWith("/");
}

/** The entry after a key, or the same entry if the key does not edit. */
export function edited(entry: Entry, key: Key): Entry {
  if (key.name === "clear") return NO_ENTRY;
  if (key.name === "backspace") return { text: graphemes(entry.text).slice(0, -1).join(""), isRefused: false };
  if (key.name !== "text") return entry;
  const before = entry.isRefused ? "" : entry.text;
  if (before.length >= LONGEST) return entry;
  return { text: (before + printable(key.text, LONGEST)).normalize().trimStart(), isRefused: false };
}

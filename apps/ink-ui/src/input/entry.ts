import { printable } from "@wordgames/core/words";
import { assemble } from "es-hangul";
import type { Key } from "./keys.ts";

/** A line being typed. */
export interface Entry {
  /** Kept apart, so that Backspace takes back one key of a letter that took several. */
  readonly strokes: readonly string[];
  /** A refused line stays in view: Backspace mends it, and any other typing starts afresh. */
  readonly isRefused: boolean;
}

export const NO_ENTRY: Entry = { strokes: [], isRefused: false };

/** Far longer than any word or path, so that what is cut off here would be refused anyway. */
const MOST_STROKES = 1000;

/** A dead key that the terminal passes on, and the mark that it puts on the next letter. */
const DEAD_KEYS: Readonly<Record<string, string>> = {
  "`": "\u0300",
  "´": "\u0301",
  "^": "\u0302",
  "~": "\u0303",
  "¨": "\u0308",
  ˇ: "\u030c",
  "¸": "\u0327",
};

export function entryOf(text: string, most: number = MOST_STROKES): Entry {
  const strokes = [...printable(text, most).normalize()];
  return { strokes, isRefused: false };
}

/** The entry after a key, or the same entry if the key does not edit. */
export function edited(entry: Entry, key: Key, most: number = MOST_STROKES): Entry {
  if (key.name === "clear" || key.name === "escape") return NO_ENTRY;
  if (key.name === "backspace") return { strokes: entry.strokes.slice(0, -1), isRefused: false };
  if (key.name !== "text" && key.name !== "paste") return entry;
  const before = entry.isRefused ? [] : entry.strokes;
  const added = key.name === "paste" || before.length === 0 ? key.text.trim() : key.text;
  return { strokes: [...before, ...entryOf(added, most).strokes].slice(0, most), isRefused: false };
}

/** What was typed, with marks joined to their letters and Korean jamo built into syllables. */
export function textOf({ strokes }: Entry): string {
  const text = strokes.join("").normalize();
  return text.replace(/[가-힣]?[ㄱ-ㅣ]+/g, (jamo) => assemble([...jamo]));
}

/** As `textOf`, where the line is a word, so that a sign such as `~` can only be a dead key. */
export function wordOf(entry: Entry): string {
  return textOf(entry).replace(/([`´^~¨ˇ¸])(\p{L})/gu, (typed, deadKey: string, letter: string) => {
    const accented = (letter + DEAD_KEYS[deadKey]).normalize();
    return accented.length === 1 ? accented : typed;
  });
}

export function isCommand({ strokes }: Entry): boolean {
  return strokes[0] === "/";
}

/** Whether there is something for Enter to send. */
export function isTyping({ strokes, isRefused }: Entry): boolean {
  return strokes.length > 0 && !isRefused;
}

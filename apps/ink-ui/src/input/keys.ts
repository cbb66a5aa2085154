import type { Key as InkKey } from "ink";
import { graphemes } from "../letters.ts";

/** Our name for each of the flags by which Ink tells a key. */
const INK_KEYS = {
  return: "enter",
  backspace: "backspace",
  delete: "backspace",
  escape: "escape",
  tab: "tab",
  upArrow: "up",
  downArrow: "down",
  leftArrow: "left",
  rightArrow: "right",
  pageUp: "page-up",
  pageDown: "page-down",
  home: "home",
  end: "end",
} as const;

type InkFlag = keyof typeof INK_KEYS;

export type KeyName = (typeof INK_KEYS)[InkFlag] | "clear" | "interrupt" | "suspend" | "redraw";

/** A named key, one grapheme that was typed, or the whole of a paste. Shift+Tab and Delete are Tab and Backspace reversed. */
export type Key =
  | { readonly name: KeyName; readonly isReversed?: boolean }
  | { readonly name: "text" | "paste"; readonly text: string };

/** By the letter that is held with Ctrl. Enter and Tab are Ctrl-M and Ctrl-I when they come amid other keys. */
const CONTROL_KEYS: Readonly<Record<string, KeyName>> = {
  c: "interrupt",
  d: "escape",
  i: "tab",
  j: "enter",
  l: "redraw",
  m: "enter",
  u: "clear",
  w: "clear",
  z: "suspend",
};

/** More letters than anyone types while one frame is drawn. */
const LONGEST_BURST = 64;

function withControl(letter: string): Key[] {
  const name = CONTROL_KEYS[letter];
  return name === undefined ? [] : [{ name }];
}

/** Not every terminal marks a paste, but several words that arrive in one read were not typed. */
function isUnmarkedPaste(run: string): boolean {
  return run.length > LONGEST_BURST || /\S +\S/.test(run);
}

function keysOfRun(run: string): Key[] {
  if (/^\p{Cc}/u.test(run)) return withControl(String.fromCharCode(run.charCodeAt(0) + 0x60));
  if (isUnmarkedPaste(run)) return [{ name: "paste", text: run }];
  return graphemes(run).map((text) => ({ name: "text", text }));
}

/** The keys in one call of `useInput`. Ink gives keys that were typed faster than it reads as one string. */
export function keysFromInk(input: string, key: InkKey): Key[] {
  if (key.meta && key.backspace) return [{ name: "clear" }];
  if (key.meta && key.escape) return [{ name: "escape" }, { name: "escape" }];
  const flag = (Object.keys(INK_KEYS) as InkFlag[]).find((each) => key[each]);
  if (flag !== undefined) return [{ name: INK_KEYS[flag], isReversed: key.delete || (key.tab && key.shift) }];
  if (key.ctrl) return withControl(input);
  if (key.meta) return [];
  return (input.match(/\r\n|\p{Cc}|\P{Cc}+/gu) ?? []).flatMap(keysOfRun);
}

/** The grapheme of a key that types one, in lower case, and otherwise nothing. */
export function letterOf(key: Key): string {
  return key.name === "text" ? key.text.toLowerCase() : "";
}

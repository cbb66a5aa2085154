import { graphemes } from "../drawing/width.ts";

export type KeyName =
  | "enter"
  | "backspace"
  | "clear"
  | "escape"
  | "tab"
  | "up"
  | "down"
  | "left"
  | "right"
  | "page-up"
  | "page-down"
  | "home"
  | "end"
  | "interrupt"
  | "end-of-input"
  | "suspend"
  | "redraw";

/** One key press: a named key, or one grapheme of text. */
export type Key = { readonly name: KeyName } | { readonly name: "text"; readonly text: string };

const ESCAPE = "\x1b";

const NAMES: Readonly<Record<string, KeyName>> = {
  "\r": "enter",
  "\n": "enter",
  "\x7f": "backspace",
  "\b": "backspace",
  "\x15": "clear",
  "\x17": "clear",
  "\t": "tab",
  "\x03": "interrupt",
  "\x04": "end-of-input",
  "\x1a": "suspend",
  "\f": "redraw",
  [ESCAPE]: "escape",
};

/** By what follows `ESC [` or `ESC O`, less any modifiers. */
const SEQUENCES: Readonly<Record<string, KeyName>> = {
  A: "up",
  B: "down",
  C: "right",
  D: "left",
  H: "home",
  F: "end",
  M: "enter",
  "1~": "home",
  "3~": "backspace",
  "4~": "end",
  "5~": "page-up",
  "6~": "page-down",
};

// The Linux console's function keys, then any other control sequence, then keypad keys, then Alt with Backspace.
const SEQUENCE = String.raw`\x1b(?:\[\[[A-E]|\[[0-?]*[ -/]*[@-~]|O[A-DFHMP-S]|\x7f)`;
const TOKEN = new RegExp(String.raw`${SEQUENCE}|\p{Cc}|\P{Cc}+`, "gu");
const UNFINISHED = new RegExp(String.raw`${ESCAPE}(?:\[[0-?]*|O)?$`);

function keysOf(token: string): Key[] {
  if (!/^\p{Cc}/u.test(token)) return graphemes(token).map((text) => ({ name: "text", text }));
  if (token === `${ESCAPE}\x7f`) return [{ name: "clear" }];
  const name = token.length === 1 ? NAMES[token] : SEQUENCES[token.slice(2).replace(/^1;\d+|;\d+/, "")];
  return name === undefined ? [] : [{ name }];
}

/** Turns what a terminal sends into keys. A chunk may hold many keys, and a key may span two chunks. */
export class KeyDecoder {
  #held = "";
  #afterReturn = false;

  /** Whether the last chunk ended in what is either Escape or the start of a longer key. `flush` settles it. */
  get isWaiting(): boolean {
    return this.#held !== "";
  }

  decode(chunk: string): Key[] {
    const text = this.#held + chunk;
    this.#held = UNFINISHED.exec(text)?.[0] ?? "";
    return this.#split(text.slice(0, text.length - this.#held.length));
  }

  flush(): Key[] {
    const held = this.#held;
    this.#held = "";
    return held === ESCAPE ? this.#split(held) : [];
  }

  #split(text: string): Key[] {
    return (text.match(TOKEN) ?? []).flatMap((token) => {
      const isSecondHalfOfLineEnd = token === "\n" && this.#afterReturn;
      this.#afterReturn = token === "\r";
      return isSecondHalfOfLineEnd ? [] : keysOf(token);
    });
  }
}

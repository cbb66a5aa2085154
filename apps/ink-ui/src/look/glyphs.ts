import type { Mark, Message } from "@wordgames/core";

export interface Glyphs {
  /** Whether half blocks may be used, for filled tiles and the figure. */
  readonly blocks: boolean;
  /** Corners from top left to bottom right, then the two kinds of side. */
  readonly box: readonly [string, string, string, string, across: string, down: string];
  readonly slot: string;
  readonly caret: string;
  readonly mask: string;
  readonly pointer: string;
  readonly dot: string;
  readonly full: string;
  readonly empty: string;
  readonly bar: string;
  readonly ellipsis: string;
  readonly previous: string;
  readonly next: string;
  readonly upDown: string;
  readonly leftRight: string;
  readonly tones: Readonly<Record<Message["tone"], string>>;
}

export const UNICODE: Glyphs = {
  blocks: true,
  box: ["╭", "╮", "╰", "╯", "─", "│"],
  slot: "━",
  caret: "▏",
  mask: "•",
  pointer: "►",
  dot: "·",
  full: "●",
  empty: "○",
  bar: "■",
  ellipsis: "…",
  previous: "‹",
  next: "›",
  upDown: "↑↓",
  leftRight: "←→",
  tones: { info: "", good: "", bad: "", warning: "! " },
};

export const ASCII: Glyphs = {
  blocks: false,
  box: ["+", "+", "+", "+", "-", "|"],
  slot: "=",
  caret: "_",
  mask: "*",
  pointer: ">",
  dot: "|",
  full: "#",
  empty: ".",
  bar: "#",
  ellipsis: "...",
  previous: "<",
  next: ">",
  upDown: "Up/Down",
  leftRight: "Left/Right",
  tones: UNICODE.tones,
};

/** What stands either side of a letter, so that no mark rests on colour. */
export const BRACKETS: Readonly<Record<Mark, readonly [string, string]>> = {
  right: ["[", "]"],
  elsewhere: ["(", ")"],
  absent: ["-", "-"],
  miss: [" ", " "],
  untried: [" ", " "],
};

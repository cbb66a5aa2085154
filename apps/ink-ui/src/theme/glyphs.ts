import type { Mark } from "@wordgames/core";

export interface Glyphs {
  /** Whether block characters may be used, for filled tiles, large letters and the figure. */
  readonly blocks: boolean;
  readonly border: "round" | "classic";
  readonly down: string;
  readonly thumb: string;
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
  /** Without these, the arrow keys are named in words. */
  readonly upDown?: string;
  readonly leftRight?: string;
}

export const UNICODE: Glyphs = {
  blocks: true,
  border: "round",
  down: "│",
  thumb: "█",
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
};

export const ASCII: Glyphs = {
  blocks: false,
  border: "classic",
  down: "|",
  thumb: "#",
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
};

/** What stands either side of a letter whose tile has no shape to tell its mark. */
export const BRACKETS: Readonly<Record<Mark, readonly [string, string]>> = {
  right: ["[", "]"],
  elsewhere: ["(", ")"],
  absent: ["-", "-"],
  miss: [" ", " "],
  untried: [" ", " "],
};

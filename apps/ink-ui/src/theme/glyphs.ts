import type { Mark } from "@wordgames/core";

const UNICODE = {
  /** Whether block characters may be used, for filled tiles, large letters and the figure. */
  blocks: true,
  border: "round" as "round" | "classic",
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
  above: "↑",
  below: "↓",
  pointerDown: "▼",
  pointerBack: "◄",
  across: "─",
  /** Where lines meet, by the bits of the arms that are there: up, down, left, right. */
  joints: "     ┌┐┬ └┘┴ ├┤┼",
  emptySquare: "□",
  tick: "✓",
  checked: "·",
  filler: "·",
  shaded: "░",
  wrong: "!",
  revealed: "*",
  hinted: "?",
  chosen: "+",
};

export type Glyphs = Readonly<typeof UNICODE>;

const ASCII: Glyphs = {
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
  above: "^",
  below: "v",
  pointerDown: "v",
  pointerBack: "<",
  across: "-",
  joints: "     +++ +++ +++",
  emptySquare: "_",
  tick: "=",
  checked: ".",
  filler: ".",
  shaded: "#",
  wrong: "!",
  revealed: "*",
  hinted: "?",
  chosen: "+",
};

export const GLYPHS: Readonly<Record<"unicode" | "ascii", Glyphs>> = { unicode: UNICODE, ascii: ASCII };

/** What stands either side of a letter whose tile has no shape to tell its mark. */
export const BRACKETS: Readonly<Record<Mark, readonly [string, string]>> = {
  right: ["[", "]"],
  elsewhere: ["(", ")"],
  absent: ["-", "-"],
  miss: [" ", " "],
  untried: [" ", " "],
};

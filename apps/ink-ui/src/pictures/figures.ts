import type { Paint } from "../theme/palettes.ts";

/** Rows of pixels, and the paint of each character in them. Digits are the parts of a figure, in the order drawn. */
export interface PixelArt {
  readonly rows: readonly string[];
  readonly paints: Readonly<Record<string, Paint>>;
}

/** Each line of a picture, and under each of its characters the part that it belongs to. */
export type LineArt = readonly (readonly [picture: string, parts?: string])[];

/** What wrong guesses draw, in seven parts. The boards keep 24 columns by 10 rows for it, or 6 by 4 for `small`. */
export interface FigureArt {
  readonly pixels: PixelArt;
  readonly ascii: LineArt;
  readonly small: LineArt;
}

export const GALLOWS: FigureArt = {
  pixels: {
    rows: [
      "  wwwwwwwwwwwwwwwww     ",
      "  ww   ww       1       ",
      "  ww  ww        1       ",
      "  ww ww       22222     ",
      "  wwww       2222222    ",
      "  www        2 222 2    ",
      "  ww         2222222    ",
      "  ww         22   22    ",
      "  ww          22222     ",
      "  ww            2       ",
      "  ww         4433355    ",
      "  ww        44 333 55   ",
      "  ww       44  333  55  ",
      "  ww       4   333   5  ",
      "  ww           637      ",
      "  ww          66 77     ",
      "  ww          6   7     ",
      "  ww         66   77    ",
      " wwww                   ",
      "gggggggggggggggggggggggg",
    ],
    paints: {
      w: "wood",
      g: "grass",
      1: "rope",
      2: "skin",
      3: "shirt",
      4: "shirt",
      5: "shirt",
      6: "trousers",
      7: "trousers",
    },
  },
  ascii: [
    ["  +==========+    "],
    ["  || //      |    ", "             1"],
    ["  ||//      .-.   ", "            222"],
    ["  ||/      (o o)  ", "           22222"],
    ["  ||        '-'   ", "            222"],
    ["  ||        /|\\   ", "            435"],
    ["  ||       / | \\  ", "           4 3 5"],
    ["  ||        / \\   ", "            6 7"],
    ["  ||      _/   \\_ ", "          66   77"],
    ["==##=============="],
  ],
  small: [
    ["┌───┐ ", "    1"],
    ["│   O ", "    2"],
    ["│  /|\\", "   435"],
    ["┴  / \\", "   6 7"],
  ],
};

/** It takes the figure's place after a win, and is the same size. */
export const TROPHY: PixelArt = {
  rows: [
    "  b       g        b    ",
    "      s        s      g ",
    "                        ",
    "g     yyyyyyyyyyyy      ",
    "   yyyyyyyyyyyyssyyyy   ",
    "   y  yyyyyyyyyyss  y   ",
    "   y  yyyyyyyyyyss  y  b",
    "   y  yyyyyyyyyyss  y   ",
    "    y yyyyyyyyyyss y    ",
    " s   yyyyyyyyyyssyy     ",
    "        yyyyyyss        ",
    "         yyyyss      s  ",
    "   b       ys           ",
    "           ys           ",
    "           ys      g    ",
    "         yyyyss         ",
    "       wwwwwwwwww       ",
    "       wwwyyyywww       ",
    "       wwwwwwwwww       ",
    "      wwwwwwwwwwww      ",
  ],
  paints: { y: "gold", s: "skin", w: "wood", b: "shirt", g: "grass" },
};

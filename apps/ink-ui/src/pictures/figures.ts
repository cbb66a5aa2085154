import type { Figure } from "@wordgames/core/menu";
import type { Paint } from "../theme/palettes.ts";

/** Rows of pixels. A letter is scenery, and a digit is a part of the figure, in the order drawn. */
export interface PixelArt {
  readonly rows: readonly string[];
  /** The paint of each part. */
  readonly parts: readonly Paint[];
}

export const SCENERY: Record<string, Paint> = { w: "wood", g: "grass", y: "gold", s: "snow", o: "skin", b: "shirt" };

/** Each line of a picture, and under each of its characters the part that it belongs to. */
export type LineArt = readonly (readonly [picture: string, parts?: string])[];

/** What wrong guesses draw, in seven parts. The boards keep 24 columns by 10 rows for it, or 6 by 4 for `small`. */
export interface FigureArt {
  readonly pixels: PixelArt;
  readonly ascii: LineArt;
  readonly small: LineArt;
}

const GALLOWS: FigureArt = {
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
    parts: ["rope", "skin", "shirt", "shirt", "shirt", "trousers", "trousers"],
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

const SNOWMAN: FigureArt = {
  pixels: {
    rows: [
      "         777777     s   ",
      "  s      777777         ",
      "       7777777777       ",
      "         333333         ",
      "        33 33 33      s ",
      "s       3333666666      ",
      "        33333333        ",
      "   4     333333     5   ",
      "  444   22222222   555  ",
      "    44 2222  2222 55    ",
      "     44222222222255     ",
      "       2222  2222       ",
      "        22222222        ",
      " s     1111111111       ",
      "      11111  11111    s ",
      "     11111111111111     ",
      "     11111111111111     ",
      "     11111111111111     ",
      "      111111111111      ",
      "ssssssssssssssssssssssss",
    ],
    parts: ["snow", "snow", "snow", "wood", "wood", "skin", "trousers"],
  },
  ascii: [
    ["  *    ___      * ", "       777"],
    ["     _|___|_      ", "     7777777"],
    ["*     (o.o)       ", "      36663"],
    ["  \\   (___)   /   ", "  4   33333   5"],
    ["   >-(  :  )-<    ", "   44222222255"],
    ["     (  :  )     *", "     2222222"],
    ["    (   :   )     ", "    111111111"],
    [" *  (   :   )     ", "    111111111"],
    ["    (_______)     ", "    111111111"],
    ["~~~~~~~~~~~~~~~~~~"],
  ],
  small: [
    [" _=_  ", " 777"],
    [' (")  ', " 363"],
    ["-(:)- ", "42225"],
    ["(___).", "11111"],
  ],
};

const FLOWER: FigureArt = {
  pixels: {
    rows: [
      "          5555        y ",
      "         555555      yyy",
      "         555555       y ",
      "      666 5555 666      ",
      "     66666 44 66666     ",
      "     6666 4444 6666     ",
      "     6666 4444 6666     ",
      "     66666 44 66666     ",
      "      666 7777 666      ",
      "         777777         ",
      "          7777          ",
      "           11           ",
      "   2222    11           ",
      "   222222  11    3333   ",
      "    222222 11  333333   ",
      "      2222211 333333    ",
      "           1133333      ",
      "           11           ",
      "           11           ",
      "gggggggggggggggggggggggg",
    ],
    parts: ["grass", "grass", "grass", "gold", "petal", "petal", "petal"],
  },
  ascii: [
    ["       .-.     \\|/", "       555"],
    ["    .-(   )-.  -O-", "    665555566"],
    ["   (   (@)   ) /|\\", "   6   444   6"],
    ["    '-(   )-'     ", "    667777766"],
    ["       '-'        ", "       777"],
    ["   __   |         ", "   22   1"],
    ["   \\_\\  |   __    ", "   222  1   33"],
    ["      \\ |  /_/    ", "      2 1  333"],
    ["       \\| /       ", "       21 3"],
    [",,,,,,,,,,,,,,,,,,"],
  ],
  small: [
    ["  _   ", "  5"],
    ["(_@_) ", "66477"],
    [" \\|/  ", " 213"],
    [",,|,, ", "  1"],
  ],
};

export const FIGURES: Readonly<Record<Figure, FigureArt>> = { gallows: GALLOWS, snowman: SNOWMAN, flower: FLOWER };

/** It takes the figure's place after a win, and is the same size. */
export const TROPHY: PixelArt = {
  rows: [
    "  b       g        b    ",
    "      o        o      g ",
    "                        ",
    "g     yyyyyyyyyyyy      ",
    "   yyyyyyyyyyyyooyyyy   ",
    "   y  yyyyyyyyyyoo  y   ",
    "   y  yyyyyyyyyyoo  y  b",
    "   y  yyyyyyyyyyoo  y   ",
    "    y yyyyyyyyyyoo y    ",
    " o   yyyyyyyyyyooyy     ",
    "        yyyyyyoo        ",
    "         yyyyoo      o  ",
    "   b       yo           ",
    "           yo           ",
    "           yo      g    ",
    "         yyyyoo         ",
    "       wwwwwwwwww       ",
    "       wwwyyyywww       ",
    "       wwwwwwwwww       ",
    "      wwwwwwwwwwww      ",
  ],
  parts: [],
};

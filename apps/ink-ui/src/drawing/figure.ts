import type { Look } from "../look/look.ts";
import type { FigurePaint } from "../look/palettes.ts";
import { type Drawing, span } from "./drawing.ts";
import { drawPixels } from "./pixels.ts";

// Digits are the parts in the order that they appear, and letters are the scenery.
const PIXELS = [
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
];

const PAINTS: Readonly<Record<string, FigurePaint>> = {
  w: "wood",
  g: "grass",
  1: "rope",
  2: "skin",
  3: "shirt",
  4: "shirt",
  5: "shirt",
  6: "trousers",
  7: "trousers",
};

/** Each line of a picture, and under each of its characters the part that it belongs to. */
type LineArt = readonly (readonly [picture: string, parts?: string])[];

const LARGE_ASCII: LineArt = [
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
];

function smallArt(beam: string, post: string, foot: string): LineArt {
  return [
    [beam, "    1"],
    [`${post}   O `, "    2"],
    [`${post}  /|\\`, "   435"],
    [`${foot}  / \\`, "   6 7"],
  ];
}

function drawLineArt(art: LineArt, parts: number): Drawing {
  return art.map(([picture, owners = ""]) => [
    span([...picture].map((character, at) => (Number(owners[at] ?? 0) > parts ? " " : character)).join("")),
  ]);
}

/** The gallows, with `parts` of the figure's seven parts. */
export function drawFigure(parts: number, large: boolean, look: Look): Drawing {
  if (!look.glyphs.blocks) return drawLineArt(large ? LARGE_ASCII : smallArt("+---+ ", "|", "|"), parts);
  if (!large) return drawLineArt(smallArt("┌───┐ ", "│", "┴"), parts);
  return drawPixels(PIXELS, (pixel) => (Number(pixel) > parts ? undefined : PAINTS[pixel]), look);
}

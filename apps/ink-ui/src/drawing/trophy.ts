import type { Look } from "../look/look.ts";
import type { FigurePaint } from "../look/palettes.ts";
import type { Drawing } from "./drawing.ts";
import { drawPixels } from "./pixels.ts";

const PIXELS = [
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
];

const PAINTS: Readonly<Record<string, FigurePaint>> = { y: "gold", s: "skin", w: "wood", b: "shirt", g: "grass" };

/** It takes the gallows' place, and is the same size. */
export function drawTrophy(look: Look): Drawing {
  return drawPixels(PIXELS, (pixel) => PAINTS[pixel], look);
}

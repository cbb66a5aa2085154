// The bundle gives Ink this in place of the string-width package, which takes longer to load than a frame takes to draw.
import { stripVTControlCharacters } from "node:util";
import { widthOf } from "../drawing/width.ts";

export default function stringWidth(text: string): number {
  return widthOf(stripVTControlCharacters(text));
}

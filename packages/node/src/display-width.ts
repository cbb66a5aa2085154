import { languageFor } from "@wordgames/core/words";
import { eastAsianWidth } from "get-east-asian-width";

/** An emoji that is drawn wide although its first character is narrow, such as a flag. */
const WIDE_EMOJI = /\p{Emoji}\ufe0f|\p{Regional_Indicator}{2}/u;

/**
 * How many terminal columns a line of plain text takes. It agrees with string-width, by which Ink lays text out, but
 * that package takes 30 ms to load.
 */
export function displayWidth(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length;
  return languageFor()
    .split(text)
    .reduce((width, grapheme) => width + graphemeWidth(grapheme), 0);
}

function graphemeWidth(grapheme: string): number {
  if (WIDE_EMOJI.test(grapheme)) return 2;
  return eastAsianWidth(grapheme.codePointAt(0) ?? 0) + (grapheme.slice(1).match(/\p{Spacing_Mark}/gu)?.length ?? 0);
}

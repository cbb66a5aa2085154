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

/** The columns that the widest of some texts takes. */
export function widest(texts: readonly string[]): number {
  return Math.max(0, ...texts.map(displayWidth));
}

/** Every tile is as wide as the widest letter needs, which keeps the columns aligned. */
export function widestLetter(tiles: readonly { readonly letter: string }[]): number {
  return Math.max(1, widest(tiles.map(({ letter }) => letter)));
}

/** With spaces after it, to fill `width` columns. */
export function pad(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - displayWidth(text)));
}

/** Cut to `width` columns, with an ellipsis if anything is lost. Ink's own truncation has no ASCII form. */
export function shortened(text: string, width: number, ellipsis = "..."): string {
  if (displayWidth(text) <= width) return text;
  const letters = languageFor().split(text).slice(0, width);
  while (letters.length > 0 && displayWidth(letters.join("") + ellipsis) > width) letters.pop();
  return letters.join("") + ellipsis;
}

/** Breaks a sentence between words, into lines of at most `width` columns where its words allow. */
export function wrapped(sentence: string, width: number): string[] {
  if (displayWidth(sentence) <= width) return [sentence];
  const lines: string[] = [];
  for (const word of sentence.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && displayWidth(longer) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

function graphemeWidth(grapheme: string): number {
  if (WIDE_EMOJI.test(grapheme)) return 2;
  return eastAsianWidth(grapheme.codePointAt(0) ?? 0) + (grapheme.slice(1).match(/\p{Spacing_Mark}/gu)?.length ?? 0);
}
